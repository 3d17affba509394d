// To compare with Anthropic's sandbox, install socat, install @anthropic-ai/sandbox-runtime in a
// folder of its own, and name that folder in X_KIT_BENCH_PEERS.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { createShellBoundary, probeSandbox } from "@x/shell-boundary";
import { compare, type Contender, formatMs, report } from "../measure.ts";
import { makeTree, sourceFiles } from "../scratch.ts";

interface SandboxManager {
  initialize: (config: object) => Promise<void>;
  wrapWithSandbox: (command: string) => Promise<string>;
  cleanupAfterCommand: () => void;
  reset: () => Promise<void>;
}

const status = await probeSandbox();
if (status.kind === "off") report("skipped", status.reason);
else for (const count of [100, 20_000]) await measure(count);

async function measure(count: number): Promise<void> {
  const root = makeTree({ ...sourceFiles(count, 1), ".env": "A=1", "packages/p0/.env": "B=2" });
  execFileSync("git", ["init", "-q"], { cwd: root });
  execFileSync("git", ["add", "*.ts"], { cwd: root });
  const contenders: Record<string, Contender> = {};
  for (const sandbox of ["required", "off"] as const) {
    const shell = await createShellBoundary({ root, sandbox });
    const run = async (): Promise<void> => {
      const result = await shell.run({ command: "true" });
      if (result.kind !== "exited" || result.exitCode !== 0)
        throw new Error(JSON.stringify(result));
    };
    const start = performance.now();
    await run();
    const firstMs = performance.now() - start;
    if (sandbox === "required") report(`first command, ${count} files`, formatMs(firstMs));
    contenders[sandbox === "off" ? "no sandbox" : "x-kit"] = run;
  }

  const peer = await loadPeer(root);
  if (peer) {
    contenders["sandbox-runtime"] = async () => {
      const child = spawn(await peer.wrapWithSandbox("true"), { shell: true, stdio: "inherit" });
      const [code] = (await once(child, "exit")) as [number];
      peer.cleanupAfterCommand();
      if (code !== 0) throw new Error(`sandbox-runtime exited with ${code}`);
    };
  }
  await compare(`run \`true\`, ${count} files`, contenders, { samples: 61 });
  await peer?.reset();
}

async function loadPeer(root: string): Promise<SandboxManager | undefined> {
  const peers = process.env.X_KIT_BENCH_PEERS;
  if (peers === undefined) return undefined;
  const entry = path.resolve(peers, "node_modules/@anthropic-ai/sandbox-runtime/dist/index.js");
  const { SandboxManager } = (await import(entry)) as { SandboxManager: SandboxManager };
  // It takes the process's directory for the project.
  process.chdir(root);
  await SandboxManager.initialize({
    network: { allowedDomains: [], deniedDomains: [] },
    filesystem: { denyRead: [".env", "packages/p0/.env"], allowWrite: [root], denyWrite: [] },
  });
  return SandboxManager;
}
