import path from "node:path";
import { describeRecovery } from "@x/history";
import {
  noteEnd,
  type Project,
  report,
  type ReportedCall,
  reportedCalls,
  type Reporter,
} from "@x/history/internal";
import { pathBelow, quote, tracePath } from "@x/paths";
import type { HookEvent, HookedCall } from "./event.ts";
import { onlyReads } from "./only-reads.ts";
import { callEndedBy, detailsFor, detailsOf, endOf, settleCalls } from "./open-calls.ts";
import { gitFoldersOf } from "./root.ts";

const MAX_NAMED = 10;

/** Enters an event into history, and gives what the user should be told. */
export async function recordEvent(project: Project, event: HookEvent): Promise<string[]> {
  const now = Date.now();
  const open = reportedCalls(project);
  const ended = await endedBy(
    project,
    event,
    open.filter(({ endedAt }) => endedAt === undefined),
  );
  // Most events need neither the lock nor a scan.
  const isNews = ended.length + leftOpen(event, open).length > 0 || event.prompt !== undefined;
  if (!isNews && !(event.moment === "before" && (await mayChange(project, event)))) return [];

  const noteEnds = (): void => ended.forEach((call) => noteEnd(project, call, now));
  // An agent that is stopping may kill its hook within a second or two.
  if (event.moment === "stop") noteEnds();
  const { recovery, notRestorable } = await report(
    project,
    gitFoldersOf(project.confinement.root),
    (reporter) => enter(project, reporter, event, ended),
  ).catch((error: unknown) => {
    noteEnds();
    throw error;
  });
  const lost = notRestorable.slice(0, MAX_NAMED).map(quote).join(", ");
  return [
    ...(recovery ? [describeRecovery(recovery)] : []),
    ...(lost ? [`Undo cannot restore what had no copy: ${lost}.`] : []),
  ];
}

async function enter(
  { confinement }: Project,
  reporter: Reporter,
  event: HookEvent,
  ended: readonly ReportedCall[],
): Promise<void> {
  const { moment, call, owner, prompt } = event;
  await settleCalls(reporter, ended);
  // Another process may have closed one while this one waited for the lock.
  for (const each of reporter.open) {
    if (ended.some(({ token }) => token === each.token))
      await reporter.end(each, { from: call?.runsFrom });
  }
  for (const each of leftOpen(event, reporter.open)) await reporter.giveUpOn(each);
  if (prompt !== undefined) await reporter.checkpoint(prompt, owner);
  if (call === undefined || (moment === "after" && !call.outlastsCall)) return;
  await reporter.start({
    label: call.label,
    owner,
    isJob: moment === "after",
    paths: pathsOf(confinement.root, event.cwd, call),
    details: detailsFor(event),
  });
}

async function mayChange({ confinement }: Project, { call, cwd }: HookEvent): Promise<boolean> {
  return call?.command === undefined || !(await onlyReads(confinement.root, cwd, call.command));
}

/**
 * The calls that have run until this event. One in the background counts until its turn's end and
 * no longer, since what changes between prompts is the user's.
 */
async function endedBy(
  project: Project,
  event: HookEvent,
  open: readonly ReportedCall[],
): Promise<ReportedCall[]> {
  const { agent, moment } = event;
  if (moment === "after") {
    const call = callEndedBy(event, open);
    if (call === undefined) return [];
    // The start of a command that only reads was passed over, so its end is no other call's.
    const isSame = event.call?.id !== undefined || call.label === event.call?.label;
    return isSame || (await mayChange(project, event)) ? [call] : [];
  }
  if (moment !== "stop") return [];
  const calls = leftOpen(event, open).filter((call) => {
    const { tool, turn } = detailsOf(call);
    const hasRun = call.isJob || (agent.leavesCommandsOpen && tool === agent.shellTool);
    return hasRun && turn === event.turn;
  });
  const ends = await Promise.all(calls.map(endOf));
  return calls.filter((_, index) => ends[index] !== "refused");
}

/** The calls for which no "after" can come once this event has. */
function leftOpen(event: HookEvent, open: readonly ReportedCall[]): ReportedCall[] {
  const { moment, owner, prompt } = event;
  return open.filter((call) => {
    const { thread, turn } = detailsOf(call);
    if (call.owner !== owner) return false;
    if (moment === "exit") return true;
    if (thread !== event.thread) return false;
    // The user may add to a turn that is under way.
    return moment === "stop" || (prompt !== undefined && (!turn || turn !== event.turn));
  });
}

/** A write goes through a link, and a removal takes the link itself. */
function pathsOf(root: string, cwd: string, { files }: HookedCall): string[] | undefined {
  const traces = files?.map((file) => tracePath(path.resolve(cwd, file)));
  // An agent may read a name in its own way, as with "~", or be on a disk that ignores case.
  if (traces === undefined || process.platform !== "linux" || files?.some(isOdd)) return undefined;
  return traces
    .flatMap((trace) => [trace.path, ...trace.links])
    .flatMap((each) => pathBelow(root, each) ?? []);
}

function isOdd(file: string): boolean {
  return /^[~@"'\s]|\\|\s$/.test(file);
}
