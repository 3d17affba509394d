import type { JobReport, RunRequest, RunResult } from "../contract.ts";
import type { Verdict } from "../policy/judge.ts";
import type { Jobs } from "./jobs.ts";
import { start, type Terms, type Workplace } from "./start.ts";

const DEFAULT_TIMEOUT_MS = 120_000;

/** Runs a command that has been cleared. It settles when the command ends, or the job is under way. */
export async function execute(
  workplace: Workplace,
  jobs: Jobs,
  request: RunRequest,
  verdict: Verdict,
  terms: Terms,
): Promise<RunResult | JobReport> {
  const { sandboxed } = verdict;
  const begin = async (changes: Partial<RunRequest>): ReturnType<typeof start> =>
    start(workplace, { ...request, ...changes }, verdict, terms);
  const refused = (message: string): RunResult => ({ kind: "refused", message });
  if (terms.isJob) {
    const report = await jobs.add(request, sandboxed, begin);
    return typeof report === "string" ? refused(report) : report;
  }

  const started = await begin({ timeoutMs: request.timeoutMs ?? DEFAULT_TIMEOUT_MS });
  if (typeof started === "string") return refused(started);
  const { stoppedBy, exitCode, output } = await started.ended;
  const notes = [
    ...started.takeNotes(request.onRefusal),
    ...(await jobs.takeNews(request.onRefusal)),
  ];
  return stoppedBy === "timed-out" || stoppedBy === "aborted"
    ? { kind: stoppedBy, output, sandboxed, notes }
    : { kind: "exited", exitCode, output, sandboxed, notes };
}
