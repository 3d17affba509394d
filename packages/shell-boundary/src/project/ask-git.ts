import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { attempt, fileStamp } from "@x/paths/internal";
import type { ProjectContext } from "./project.ts";

/** The same object is given for as long as it holds, so what is parsed from it can be kept by it. */
export interface GitAnswer {
  output: string;
  hasFailed: boolean;
  /** The state of the files that it depends on. */
  stamp: string | undefined;
}

const answers = new WeakMap<ProjectContext, Map<string, GitAnswer>>();

/** Runs a query with git's ways of starting programs off. Its answer holds `until` a file changes. */
export function askGit(
  project: ProjectContext,
  cwd: string,
  args: string[],
  {
    until,
    input = "",
    encoding = "utf8",
  }: { until?: string[]; input?: string | Buffer; encoding?: "utf8" | "latin1" },
): GitAnswer {
  const git = project.findProgram("git");
  const cache = answers.get(project) ?? new Map<string, GitAnswer>();
  answers.set(project, cache);
  const key = [cwd, ...args].join("\0");
  const stamp = until
    ?.map((file) => fileStamp(attempt(() => fs.statSync(file, { throwIfNoEntry: false }))))
    .join();
  const known = cache.get(key);
  if (known !== undefined && known.stamp === stamp) return known;

  const env = { ...project.env, GIT_ALLOW_PROTOCOL: "none", GIT_OPTIONAL_LOCKS: "0" };
  const safety = ["-c", "core.fsmonitor=false", "-c", "safe.bareRepository=explicit"];
  const options = {
    cwd,
    env,
    input: Buffer.from(input),
    encoding,
    timeout: 10_000,
    maxBuffer: 2 ** 28,
  } as const;
  const result = git === undefined ? undefined : spawnSync(git, [...safety, ...args], options);
  const hasFailed = result?.status !== 0;
  const answer: GitAnswer = { output: hasFailed ? "" : result.stdout, hasFailed, stamp };
  if (!hasFailed && stamp !== undefined) cache.set(key, answer);
  return answer;
}
