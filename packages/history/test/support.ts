import { execFileSync, spawnSync } from "node:child_process";
import type { Project } from "@x/test-kit";
import { expect } from "vitest";
import { PatchSafetyError, type RecordingOptions, startRecording } from "../src/index.ts";

const GIT = {
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_CONFIG_NOSYSTEM: "1",
  ...Object.fromEntries(
    ["AUTHOR", "COMMITTER"].flatMap((role) => [
      [`GIT_${role}_NAME`, "test"],
      [`GIT_${role}_EMAIL`, "test@example.invalid"],
    ]),
  ),
};

/** Runs a command that touches only the scratch project, and gives its output as Latin-1. */
export function sh(cwd: string, command: string) {
  const env = { PATH: process.env.PATH, ...GIT };
  return execFileSync("bash", ["--norc", "-ec", command], {
    cwd,
    env,
    encoding: "latin1",
    stdio: "pipe",
  });
}

/** Every name with its kind, mode, link target and content, whatever its encoding. */
export function exactState(dir: string) {
  return sh(
    dir,
    "find . -printf '%p %y %m %l\\n' | sort; find . -type f -exec sha1sum {} + | sort",
  ).split("\n");
}

export async function begin(
  root: Parameters<typeof startRecording>[0],
  options?: RecordingOptions,
) {
  const recording = await startRecording(root, options);
  if (recording.kind !== "recording") throw new Error(recording.reason);
  return recording;
}

export async function record(root: string, command: string, options?: RecordingOptions) {
  const recording = await begin(root, options);
  sh(root, command);
  return { ...(await recording.finish(command)), readOnly: recording.readOnly };
}

/** The error that `attempt` must end in, with nothing changed in the project or beside it. */
export async function refusalIn(project: Project, attempt: () => Promise<unknown>) {
  const before = exactState(project.parent);
  const error = await attempt().then(
    () => "no error",
    (reason) => reason,
  );
  expect(error).toBeInstanceOf(PatchSafetyError);
  expect(exactState(project.parent)).toEqual(before);
  return error as PatchSafetyError;
}

/** Runs a module in another process, which has `fs`, `lib` and `root`. It needs the build. */
export function inProcess(root: string, body: string, wrapper: string[] = []) {
  const source = `import fs from "node:fs"; import * as lib from "${new URL("../dist/index.js", import.meta.url).href}";
    const root = ${JSON.stringify(root)}; ${body}`;
  const [program, ...args] = [...wrapper, process.execPath, "--input-type=module", "-e", source];
  const { status, signal, stdout, stderr } = spawnSync(program, args, {
    encoding: "utf8",
    env: { PATH: process.env.PATH, XDG_STATE_HOME: process.env.XDG_STATE_HOME },
  });
  return { status: status ?? signal, output: stdout + stderr };
}
