import { quote } from "@x/paths";
import { refusal } from "../error.ts";
import type { NumberedEntry } from "../log/log.ts";
import { reportedCalls } from "../record/reported-calls.ts";
import type { Project } from "../tree/project.ts";

/** An agent that was killed reports no end, and must not hold up another for good. */
const MAX_WAIT_MINUTES = 15;

/** Refuses entries that another owner's call may have had a part in, which only its end will tell. */
export function requireSettled(project: Project, entries: readonly NumberedEntry[]): void {
  for (const { token, owner, label, startedAt } of reportedCalls(project)) {
    if (Date.now() - startedAt > MAX_WAIT_MINUTES * 60_000) continue;
    const shared = entries.find(
      ({ header }) => header.owner !== owner && header.awaits?.includes(token),
    );
    if (shared === undefined) continue;
    throw refusal(
      "STALE_BASE",
      `Entry ${shared.number} may hold the work of ${quote(owner)}, whose ${quote(label.slice(0, 200))} has not ended. Wait for that, or for ${MAX_WAIT_MINUTES} minutes from its start. An undo by id, or a rewind with force, goes back anyway.`,
    );
  }
}
