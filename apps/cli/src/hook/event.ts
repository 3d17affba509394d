import { createHash } from "node:crypto";
import { parseJson } from "@x/paths/internal";
import { z } from "zod";
import { type OtherAgent, AGENTS, type Moment } from "../agents.ts";

/** What an agent has sent, in the same terms for all of them. */
export interface HookEvent {
  agent: OtherAgent;
  moment: Moment;
  /** Names the conversation in history. */
  owner: string;
  cwd: string;
  /** The subagent that it comes from, or "". */
  thread: string;
  turn: string | undefined;
  transcript: string | undefined;
  /** Only for what the user has typed. */
  prompt: string | undefined;
  call: HookedCall | undefined;
}

export interface HookedCall {
  /** Gemini CLI sends none. */
  id: string | undefined;
  tool: string;
  label: string;
  command: string | undefined;
  /** For a file tool, what it changes, as the agent wrote it. */
  files: string[] | undefined;
  /** The command goes on in the background. */
  outlastsCall: boolean;
  /** It was not running before this time. Claude Code says how long a call took once approved. */
  runsFrom: number | undefined;
}

const MAX_LABEL_LENGTH = 2000;
/** Ample time for an agent to get from a call's end to starting its hook. */
const HOOK_DELAY_MS = 2000;
const PATCHED_FILE = /^[ \t]*\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)$/gm;

// An input is the model's, or any MCP server's, so a field of another type is just not there.
const text = z.string().optional().catch(undefined);
const flag = z.boolean().optional().catch(undefined);
const named = z.object({ hook_event_name: z.string() });
const payload = z.object({
  session_id: z.string(),
  cwd: z.string(),
  agent_id: text,
  turn_id: text,
  prompt_id: text,
  transcript_path: text,
  prompt: text,
  tool_name: text,
  tool_use_id: text,
  duration_ms: z.number().optional().catch(undefined),
  tool_input: z
    .object({
      command: text,
      file_path: text,
      notebook_path: text,
      run_in_background: flag,
      is_background: flag,
    })
    .catch({}),
  tool_response: z.object({ backgroundTaskId: text }).catch({}),
});
type Payload = z.infer<typeof payload>;

/**
 * Gives nothing for an event that is of no concern. Without a name, the agent is the first that has
 * such an event. Throws for input that makes no sense.
 */
export function parseEvent(input: string, agentName: string | undefined): HookEvent | undefined {
  const candidates = AGENTS.filter(({ name }) => name === (agentName ?? name));
  if (candidates.length === 0) throw new Error(`There is no agent "${agentName}".`);
  const value = parseJson(input);
  if (value === undefined) throw new Error("Its input is not JSON.");
  const name = checked(named, value).hook_event_name;
  const agent = candidates.find(({ events }) => Object.hasOwn(events, name));
  const moment = agent?.events[name];
  if (agent === undefined || moment === undefined) return undefined;

  const sent = checked(payload, value);
  const isCall = moment === "before" || moment === "after";
  if (isCall && agent.passedOver.includes(sent.tool_name ?? "")) return undefined;
  // Codex's ids begin with the time, so a prefix would not tell two conversations apart.
  const digest = createHash("sha256").update(sent.session_id).digest("hex").slice(0, 8);
  // Claude Code reports the end of a background command as a prompt.
  const isTyped = !sent.agent_id && !sent.prompt?.startsWith("<task-notification>");
  return {
    agent,
    moment,
    owner: `${agent.name}-${digest}`,
    cwd: sent.cwd,
    thread: sent.agent_id ?? "",
    turn: sent.turn_id ?? sent.prompt_id,
    transcript: sent.transcript_path,
    prompt: moment === "prompt" && isTyped ? shorten(sent.prompt ?? "") || "prompt" : undefined,
    call: isCall ? callOf(agent, sent) : undefined,
  };
}

function callOf(agent: OtherAgent, sent: Payload): HookedCall {
  const { tool_name: tool = "tool", tool_input: input, duration_ms: took } = sent;
  const command = tool === agent.shellTool ? input.command : undefined;
  const file = input.file_path ?? input.notebook_path;
  const files = agent.fileTools.includes(tool) ? (file ? [file] : patched(input.command)) : [];
  const inFolder = (name: string): string =>
    name.startsWith(`${sent.cwd}/`) ? name.slice(sent.cwd.length + 1) : name;
  const subject = files.length > 0 ? files.map(inFolder).join(", ") : (input.command ?? file);
  const name = tool === agent.shellTool ? "bash" : tool;
  return {
    id: sent.tool_use_id,
    tool,
    label: shorten(subject === undefined ? name : `${name}: ${subject}`),
    command,
    files: files.length > 0 ? files : undefined,
    outlastsCall: Boolean(
      input.run_in_background || input.is_background || sent.tool_response.backgroundTaskId,
    ),
    runsFrom:
      took === undefined ? undefined : Date.now() - process.uptime() * 1000 - HOOK_DELAY_MS - took,
  };
}

function patched(patch = ""): string[] {
  return Array.from(patch.matchAll(PATCHED_FILE), ([, file = ""]) => file.trim());
}

function shorten(label: string): string {
  return label
    .slice(0, MAX_LABEL_LENGTH)
    .trim()
    .replace(/\s*\n\s*/g, " ↵ ");
}

function checked<T>(schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw new Error(`Its input has no ${result.error.issues[0]?.path.join(".") || "fields"}.`);
}
