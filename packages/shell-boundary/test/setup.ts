import { execFileSync, spawnSync } from "node:child_process";
import { link, makeProject } from "@x/test-kit";
import { onTestFinished, vi } from "vitest";
import { createShellBoundary } from "../src/index.ts";

/** Marks that must never show up in the output of a command that ran unasked. */
export const LEAK = /OUTSIDE|HUSH/;

export const TREE = {
  "package.json": '{"name":"sample"}\n',
  "README.md": "alpha\nbeta\n",
  ".env": "KEY=HUSH\n",
  "src/a.ts": "export const a = 1;\n",
  "packages/app/": "",
  "certs/a.pem": "HUSH\n",
  out: link("../outside"),
  inner: link("packages/app"),
  "lib/ext": link("../../outside"),
  "../project-backup/": "",
};

/** A scratch project with a boundary around it. Its home folder is scratch too. */
export async function open(options = {}, files: object = TREE) {
  const project = makeProject({
    "../home/.gitconfig": "[user]\nname = Tester\nemail = tester@example.com\n",
    ...files,
  });
  const env = { PATH: process.env.PATH, HOME: `${project.parent}/home`, LANG: "C.UTF-8" };
  const reopen = (more = {}) =>
    createShellBoundary({ root: project.root, sandbox: "off", env, ...options, ...more });
  const git = (...args: string[]) =>
    execFileSync("git", args, { cwd: project.root, env, encoding: "utf8", stdio: "pipe" });
  const commitAll = () => {
    git("init", "-q", "-b", "main");
    git("add", "-A");
    git("commit", "-q", "--allow-empty", "-m", "first");
  };
  return { ...project, env, shell: await reopen(), reopen, git, commitAll };
}

/** Runs a command that is expected to start. */
export async function ran(shell, command: string, more = {}) {
  const result = await shell.run({ command, ...more });
  if (result.kind === "refused") throw new Error(`${command}: ${result.message}`);
  return result;
}

/** Runs a command, and lets its time run out as soon as its output matches `ready`. */
export function ranOutOfTime(shell, command: string, ready: RegExp) {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  let output = "";
  const onOutput = (text: string) => {
    if (!ready.test((output += text)) || !vi.isFakeTimers()) return;
    vi.advanceTimersByTime(61_000);
    vi.useRealTimers();
  };
  return ran(shell, command, { timeoutMs: 60_000, onOutput });
}

/** Splits a block of text into one command for each line. "⏎" stands for a line feed. */
export function lines(block: TemplateStringsArray) {
  const text = block.raw.join("").replaceAll("\\`", "`").replaceAll("\\${", "${");
  return text
    .trim()
    .split(/\n\s*/)
    .map((line) => line.replaceAll("⏎", "\n"));
}

export function isAlive(pid: string) {
  const { stdout } = spawnSync("ps", ["-o", "stat=", "-p", pid.trim()], { encoding: "utf8" });
  return /^\s*[^Z\s]/.test(stdout);
}

export const kindOf = async (boundary, command) => (await boundary.decide({ command })).kind;
