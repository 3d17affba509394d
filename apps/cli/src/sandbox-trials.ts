import { once } from "node:events";
import net from "node:net";
import { isWithin, quote } from "@x/paths";
import { createView, type Environment, findOnPath, parseHostRule, Sandbox } from "@x/sandbox";
import type { SandboxCommand, Sandboxed } from "@x/sandbox";

export type TrialResult = [isFine: boolean, ...lines: string[]];

type Start = (script: string, more?: Partial<SandboxCommand>) => Promise<Sandboxed>;

/** Tries each part of a sandbox that is known to start. Nothing is written in the project. */
export async function trySandboxParts(root: string): Promise<Record<string, TrialResult>> {
  const env = process.env as Environment;
  const folders = (env.PATH ?? "")
    .split(":")
    .filter((each) => each.startsWith("/") && !isWithin(root, each));
  const findProgram = (name: string): string | undefined => findOnPath(name, folders);
  const view = createView({ root, env });
  const sandbox = new Sandbox(view, { findProgram });
  const bash = [findProgram("bash") ?? "bash", "--norc", "-c"];
  const start: Start = (script, more) =>
    sandbox.start({ argv: [...bash, script], cwd: "/", env: {}, timeoutMs: 10_000, ...more });
  const cacheCount = view.plan.mounts.filter(({ kind }) => kind === "cache").length;
  const failed = (error: Error): TrialResult => [false, error.message];
  try {
    return {
      Scratch: await tryScratch(start).catch(failed),
      Caches: await tryCaches(start, cacheCount).catch(failed),
      Jobs: await tryJobs(start).catch(failed),
      Network: await tryNetwork(start).catch(failed),
    };
  } finally {
    await sandbox.close();
  }
}

async function outputOf(started: Promise<Sandboxed>): Promise<string> {
  return (await (await started).ended).output.trim();
}

async function tryScratch(start: Start): Promise<TrialResult> {
  const said = await outputOf(
    start("printf '#!/bin/sh\\necho kept' > /tmp/trial; chmod +x /tmp/trial"),
  );
  const output = said || (await outputOf(start("/tmp/trial")));
  if (output === "kept") return [true, "/tmp and the home folder last between commands"];
  return [
    false,
    quote(output),
    "Set XDG_STATE_HOME to a disk that has room, and is not mounted noexec.",
  ];
}

async function tryCaches(start: Start, count: number): Promise<TrialResult> {
  const { overlayFailure, ended } = await start(":");
  await ended;
  if (count === 0) return [true, "you have no package caches to show"];
  if (overlayFailure === undefined)
    return [true, `${count} shown, with writes kept apart from yours`];
  const cure = /Unknown option/.test(overlayFailure)
    ? "Install bubblewrap 0.11 or later."
    : "Overlays need Linux 5.11, and XDG_STATE_HOME on a local disk or a volume, not on a container's own.";
  return [false, `read-only or left out, for want of overlays: ${quote(overlayFailure)}`, cure];
}

async function tryJobs(start: Start): Promise<TrialResult> {
  const job = await start("until [ -e /tmp/go ]; do sleep 0.02; done; echo seen");
  await outputOf(start("touch /tmp/go"));
  const { output } = await job.ended;
  if (output === "seen\n") return [true, "a job runs beside later commands"];
  return [false, quote(output), "Raise the user.max_user_namespaces setting of the kernel."];
}

/** Reaches a server of its own through the proxy, with a rule for it and then without. */
async function tryNetwork(start: Start): Promise<TrialResult> {
  const server = net.createServer((socket) => socket.on("error", () => {}).end());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const target = `localhost:${(server.address() as net.AddressInfo).port}`;
  const script = `exec 3<>/dev/tcp/127.0.0.1/\${HTTP_PROXY##*:}
    printf 'CONNECT ${target} HTTP/1.1\\r\\nHost: ${target}\\r\\n\\r\\n' >&3; read -r _ status _ <&3; echo $status`;
  try {
    const allowed = await outputOf(start(script, { hosts: [parseHostRule(target)] }));
    const blocked = await outputOf(start(script));
    if (allowed === "200" && blocked === "403")
      return [true, "closed, but for the hosts of --allow-host"];
    const cure =
      "Let this user connect to 127.0.0.1, in the firewall and in new network namespaces.";
    return [false, `The proxy answered ${quote(allowed)} and ${quote(blocked)}.`, cure];
  } finally {
    server.close();
  }
}
