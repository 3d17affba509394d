import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";

/** Other processes and threads cannot load TypeScript, so they get the build. */
const BUILT = new URL("../../dist/index.js", import.meta.url).href;
const CONFINE = new URL("../../../fs-confine/dist/index.js", import.meta.url).href;

/** A module in which `fs`, `lib`, `openRoot` and `root` are at hand. */
export function script(root: string, body: string) {
  return `import fs from "node:fs"; import * as lib from "${BUILT}"; import { openRoot } from "${CONFINE}";
    const root = ${JSON.stringify(root)}; ${body}`;
}

/** Starts Node on a module, behind `wrapper` if there is one. */
export function start(source: string, wrapper: string[] = []) {
  const [command, ...args] = [...wrapper, process.execPath, "--input-type=module", "-e", source];
  const child = spawn(command, args, { stdio: ["ignore", "pipe", "inherit"] });
  let output = "";
  child.stdout.on("data", (chunk) => (output += chunk));
  return {
    child,
    ended: once(child, "close").then(([code, signal]) => ({ status: code ?? signal, output })),
  };
}

export function git(cwd: string, args: string[], input?: Uint8Array) {
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" };
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"];
  return execFileSync("git", [...identity, ...args], { cwd, env, input, stdio: "pipe" });
}
