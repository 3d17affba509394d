import { escapeLine } from "@x/paths";
import type { Job, JobReport, RunResult } from "@x/shell-boundary";
import type { ToolResult } from "./tool.ts";

/** Words the result of a command, or a report on a job: the output, then each note in brackets. */
export function describeRun(result: RunResult | JobReport, timeoutMs?: number): ToolResult {
  if (result.kind === "refused") return { ok: false, text: result.message };
  const notes = [endingOf(result, timeoutMs), ...result.notes].map((note) => `[${note}]`);
  const output = result.output === "" ? [] : [result.output.replace(/\n$/, "")];
  const isRunning = result.kind === "job" && result.state === "running";
  const ok = isRunning || ("exitCode" in result && result.exitCode === 0);
  return { ok, text: [...output, ...notes].join("\n") };
}

export function describeJob(job: Job): string {
  return `${describeJobState(job)}: ${escapeLine(job.command.slice(0, 200))}`;
}

function endingOf(
  result: Exclude<RunResult, { kind: "refused" }> | JobReport,
  timeoutMs?: number,
): string {
  switch (result.kind) {
    case "job":
      return describeJobState(result);
    case "exited":
      return `Exit code ${result.exitCode}`;
    case "timed-out":
      return `Stopped after ${timeoutMs} ms. Raise timeout_ms if it needs longer, or use \`background: true\` if it is not meant to end.`;
    case "aborted":
      return "Stopped by the user.";
  }
}

function describeJobState({ id, state, exitCode }: Job): string {
  if (state === "exited") return `Job ${id} ended with exit code ${exitCode}`;
  return state === "running" ? `Job ${id} is running` : `Job ${id} was stopped`;
}
