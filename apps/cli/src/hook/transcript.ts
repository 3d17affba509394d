// Claude Code sends no event when Esc stops a call, which is when undo is wanted most. It does
// write the call's result to its transcript, with the time. Codex's transcript alone tells a refused
// command from one that still runs. Neither format is promised, so a line that is not understood
// counts as not there.
import fs from "node:fs";
import { createInterface } from "node:readline";
import { attempt, parseJson } from "@x/paths/internal";
import { z } from "zod";

/** Where a call's result will be written. */
export interface TranscriptMark {
  file: string;
  offset: number;
}

/** A process that is being killed may write for a moment longer. */
const DYING_MS = 250;

const claudeResult = z.object({
  timestamp: z.string(),
  toolDenialKind: z.string().optional(),
  toolCallEnded: z.string().optional(),
  message: z.object({ content: z.array(z.object({ tool_use_id: z.string().optional() })) }),
});

const codexResult = z.object({ payload: z.object({ call_id: z.string(), output: z.string() }) });

export function markTranscript(conversation: string, thread: string): TranscriptMark {
  const file = thread
    ? conversation.replace(/\.jsonl$/, () => `/subagents/agent-${thread}.jsonl`)
    : conversation;
  return { file, offset: attempt(() => fs.statSync(file).size) ?? 0 };
}

/** The time by which a call had ended, if it has. */
export async function endInTranscript(
  { file, offset }: TranscriptMark,
  id: string,
): Promise<number | "refused" | undefined> {
  if (!attempt(() => fs.statSync(file))?.isFile()) return undefined;
  const input = fs.createReadStream(file, { start: offset });
  try {
    for await (const line of createInterface({ input })) {
      if (!line.includes(id)) continue;
      const value = parseJson(line);
      const { call_id: callId, output = "" } = codexResult.safeParse(value).data?.payload ?? {};
      // The result of a command that has started says how long it has run.
      if (callId === id)
        return /reject/i.test(output) && !/^Wall time:/m.test(output) ? "refused" : undefined;
      const result = claudeResult.safeParse(value).data;
      if (!result?.message.content.some((part) => part.tool_use_id === id)) continue;
      if (result.toolDenialKind && result.toolCallEnded !== "stopped_during_run") return "refused";
      return Date.parse(result.timestamp) + DYING_MS || undefined;
    }
  } catch {
    // It has gone, or cannot be read.
  } finally {
    input.destroy();
  }
  return undefined;
}
