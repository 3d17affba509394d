import type { Toolset } from "@x/toolset";
import type { Emit, EndEvent } from "./events.ts";

const MAX_LABEL_LENGTH = 60;

// A history that cannot be written already makes commands ask. It is no reason to end a turn too.

/** Marks the project before a prompt, and gives the checkpoint's id. */
export async function markPrompt(
  prompt: string,
  { toolset, emit }: { toolset: Toolset; emit: Emit },
  signal: AbortSignal,
): Promise<string | undefined> {
  const label = Array.from(prompt.slice(0, 1000).replace(/\s+/g, " ")).slice(0, MAX_LABEL_LENGTH);
  try {
    return (await toolset.checkpoint(label.join(""))).id;
  } catch (error) {
    signal.throwIfAborted();
    emit({
      type: "warning",
      message: `This prompt has no checkpoint. ${(error as Error).message}`,
    });
    return undefined;
  }
}

export async function changesSince(
  to: string | undefined,
  { toolset, emit }: { toolset: Toolset; emit: Emit },
): Promise<Pick<EndEvent, "changed" | "git">> {
  const diff = await toolset
    .diff({ to })
    .catch((error: Error) => ({ ok: false as const, text: error.message }));
  if (diff.ok) return { changed: diff.paths, git: diff.git ?? [] };
  emit({ type: "warning", message: `What changed cannot be listed. ${diff.text}` });
  return { changed: [], git: [] };
}
