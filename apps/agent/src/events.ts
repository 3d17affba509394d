/** How a turn ended. */
export type Outcome = "done" | "error" | "step-limit" | "cut-off" | "interrupted";

/** Everything that the agent does. `--json` prints these as they are, one to a line. */
export type AgentEvent =
  | { type: "warning"; message: string }
  | { type: "step"; number: number }
  | { type: "text"; text: string }
  | { type: "tool-call"; name: string; input: unknown }
  | { type: "diff"; paths: string[]; diff: string }
  | { type: "tool-result"; name: string; ok: boolean; text: string }
  | { type: "end"; outcome: Outcome; message?: string; inputTokens: number; outputTokens: number };

export type Emit = (event: AgentEvent) => void;
