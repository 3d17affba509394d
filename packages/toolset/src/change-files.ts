import { commitPlan, describeRecovery, type Plan, recoverPatches } from "@x/patch";
import { escapeLine } from "@x/paths";
import { answerOf, describeRefusal } from "@x/shell-boundary/internal";
import type { CallContext } from "./context.ts";
import { Refusal } from "./refusal.ts";
import type { ToolResult } from "./tool.ts";
import { untilAborted } from "./turns.ts";
import { listPaths } from "./list-paths.ts";

interface FileToolChange {
  plan: () => Promise<Plan>;
  /** Whether the change discards a file's content without having matched any of it. */
  overwrites?: boolean;
}

/**
 * The one way in which a tool changes files. The plan is made during the call's turn, so parallel
 * edits build on each other, and the commit checks the files again under the root's lock.
 */
export function changeFiles(context: CallContext, change: FileToolChange): Promise<ToolResult> {
  return context.turns.take(async () => {
    // Another process on this root may have crashed since the toolset started.
    const recovery = await recoverPatches(context.root);
    if (recovery.kind === "rolled-back" && recovery.conflicts.length > 0) {
      const advice = "Tell the user. This call wrote nothing, and can be made again";
      throw new Refusal(
        "RECOVERED",
        `${describeRecovery(recovery, { showsHostPaths: false })} ${advice}.`,
      );
    }
    const plan = await change.plan();
    for (const { path, beforeHash } of plan.changes) {
      if (beforeHash === null) continue;
      const seen = await context.seen.compare(context.root, path, () => beforeHash);
      if (seen === "changed") throw staleRead(path);
      if (seen === "same" || !change.overwrites) continue;
      const advice = "Read it first, or read it again if it may have changed";
      throw new Refusal(
        "UNREAD",
        `${escapeLine(path)} exists, and you have not read it. ${advice}.`,
      );
    }
    const changed = plan.changes.map(({ path }) => path);
    // Equal hashes can still hide a change of mode, or to a link.
    if (plan.changes.every((file) => file.beforeHash === file.afterHash) && plan.diff === "") {
      return { ok: true, text: "Nothing changed: the result is what was there." };
    }

    await clear(context, plan, changed);
    await commitPlan(plan, { label: context.tool, owner: context.shell.owner });
    for (const { path, afterHash } of plan.changes) context.seen.wrote(path, afterHash);
    context.onWrite?.({ paths: changed, diff: plan.diff });
    const note =
      recovery.kind === "clean"
        ? ""
        : `\n[${describeRecovery(recovery, { showsHostPaths: false })} Tell the user.]`;
    return { ok: true, text: `Changed ${listPaths(plan.applied)}.${note}` };
  }, context.signal);
}

export function staleRead(path: string): Refusal {
  const advice = "Nothing was written: read it again, then redo the change";
  return new Refusal(
    "STALE_READ",
    `${escapeLine(path)} has changed since you last read it. ${advice}.`,
  );
}

/** Returns only if the rung, or the human, lets the plan be written. */
async function clear(context: CallContext, plan: Plan, paths: string[]): Promise<void> {
  const { approve, audit, shell, signal } = context;
  signal?.throwIfAborted();
  if (shell.rung !== "manual") return audit({ decision: "allow", paths });

  const asking = Promise.resolve(approve?.({ kind: "write", paths, diff: plan.diff }));
  const reply = (await untilAborted(asking, signal)) ?? "dismissed";
  const answer = answerOf(reply);
  audit({ decision: "ask", answer, paths });
  if (answer === "once" || answer === "always") return;
  const reasons = [`A change to ${listPaths(paths)} needs approval on the "manual" rung.`];
  context.onRefusal?.({ reasons, allowedBy: [{ rung: "write" }] });
  throw new Refusal(
    "NOT_APPROVED",
    approve
      ? `${describeRefusal(reply, "to make this change")} Nothing was written. On the "manual" rung each change needs approval.`
      : 'Nothing was written: on the "manual" rung each change needs approval, and nobody can be asked. The "write" rung would allow it.',
  );
}
