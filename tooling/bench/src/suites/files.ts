import fs from "node:fs";
import path from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout } from "node:timers/promises";
import { openRoot } from "@x/fs-confine";
import * as spec from "anthropic-sdk-0.124/tools/agent-toolset/fs-util";
import { compare, formatMs, report } from "../measure.ts";
import { makeTree, sourceFiles } from "../scratch.ts";

interface SecureRoot {
  read(path: string, limits: { maxBytes: null }): Promise<unknown>;
  stat(path: string): Promise<unknown>;
  write(path: string, data: string, options: { ifExists: "replace" }): Promise<void>;
  walk(path: string, options: object, visit: () => void): Promise<void>;
}
// Neither peer exports these modules, so they are loaded by path.
const secure = (await import(
  new URL("internal/secure-fs/node.mjs", import.meta.resolve("@anthropic-ai/sdk")).href
)) as {
  Root: { at(dir: unknown, options: object): SecureRoot };
  TrustedPath: { trust(dir: string): unknown };
};
const mcp = (await import(
  import.meta.resolve("@modelcontextprotocol/server-filesystem/dist/lib.js")
)) as {
  setAllowedDirectories(dirs: string[]): void;
  validatePath(path: string): Promise<string>;
  readFileContent(path: string): Promise<string>;
  getFileStats(path: string): Promise<unknown>;
};

const CONTENT = "x".repeat(4096);
const DEEP = "a/b/c/d/e/f/g/file";
const dir = makeTree({
  file: CONTENT,
  [DEEP]: CONTENT,
  big: CONTENT.repeat(2560),
  ...Object.fromEntries(Array.from({ length: 100 }, (_, n) => [`list/f${n}`, ""])),
  ...sourceFiles(10_000, 0),
});
fs.symlinkSync("a/b/c", path.join(dir, "link"));
const root = await openRoot(dir);
const sdk = secure.Root.at(secure.TrustedPath.trust(dir), { replacedFiles: "keep-permissions" });
const sdkWalk = (below: string, maxDepth: number | null): Promise<void> =>
  sdk.walk(below, { ifUnlistable: "refuse", maxEntries: null, maxDepth }, () => {});
mcp.setAllowedDirectories([dir]);
const at = (name: string): string => path.join(dir, name);

for (const [job, name, calls] of [
  ["read 4 KB, depth 1", "file", 200],
  ["read 4 KB, depth 8", DEEP, 200],
  ["read 4 KB, through a link", "link/d/e/f/g/file", 200],
  ["read 10 MB", "big", 2],
] as const) {
  await compare(
    job,
    {
      "x-kit": () => root.readFile(name),
      "SDK 0.124": async () => fs.promises.readFile(await spec.confineToRoot(dir, name)),
      // It refuses every link.
      ...(!name.startsWith("link") && { "SDK 1.25": () => sdk.read(name, { maxBytes: null }) }),
      MCP: async () => mcp.readFileContent(await mcp.validatePath(at(name))),
      "node:fs": () => fs.promises.readFile(at(name)),
    },
    { calls },
  );
}

// The worst case for a Root, which expects each path to be like the last.
const inTurn = (read: (name: string) => Promise<unknown>): (() => Promise<unknown>) => {
  let turn = 0;
  return () => read(turn++ % 2 ? DEEP : "link/d/e/f/g/file");
};
await compare(
  "read 4 KB, with and without a link in turn",
  {
    "x-kit": inTurn((name) => root.readFile(name)),
    "SDK 0.124": inTurn(async (name) => fs.promises.readFile(await spec.confineToRoot(dir, name))),
    MCP: inTurn(async (name) => mcp.readFileContent(await mcp.validatePath(at(name)))),
  },
  { calls: 200 },
);

await compare(
  "stat",
  {
    "x-kit": () => root.stat("file"),
    "SDK 0.124": async () => fs.promises.stat(await spec.confineToRoot(dir, "file")),
    "SDK 1.25": () => sdk.stat("file"),
    MCP: async () => mcp.getFileStats(await mcp.validatePath(at("file"))),
    "node:fs": () => fs.promises.stat(at("file")),
  },
  { calls: 200 },
);

await compare(
  "list 100 entries",
  {
    "x-kit": () => root.readdir("list"),
    "SDK 0.124": async () => fs.promises.readdir(await spec.confineToRoot(dir, "list")),
    "SDK 1.25": () => sdkWalk("list", 1),
    MCP: async () => fs.promises.readdir(await mcp.validatePath(at("list"))),
    "node:fs": () => fs.promises.readdir(at("list")),
  },
  { calls: 30 },
);

// The peers sync the file but not its folder, so that step is added for them.
const thenSyncFolder = (write: () => Promise<void>) => async (): Promise<void> => {
  await write();
  const folder = await fs.promises.open(dir);
  await folder.sync();
  await folder.close();
};
await compare(
  "atomic write 4 KB, file and folder synced",
  {
    "x-kit": () => root.writeFile("file", CONTENT),
    "SDK 0.124": thenSyncFolder(async () =>
      spec.atomicWriteFile(await spec.confineToRoot(dir, "file"), CONTENT),
    ),
    "SDK 1.25": thenSyncFolder(() => sdk.write("file", CONTENT, { ifExists: "replace" })),
  },
  { calls: 20 },
);

async function count(entries: AsyncIterable<unknown>): Promise<number> {
  let seen = 0;
  for await (const _ of entries) seen++;
  return seen;
}
await compare(
  "walk 10,000 files",
  {
    "x-kit": () => count(root.walk("packages")),
    "SDK 1.25": () => sdkWalk("packages", null),
    "node:fs": () => fs.promises.readdir(at("packages"), { recursive: true, withFileTypes: true }),
  },
  { samples: 7 },
);

async function reportStall(job: string, run: () => Promise<unknown>): Promise<void> {
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  await setTimeout(10);
  await run();
  await setTimeout(10);
  delay.disable();
  report(job, `longest hold of the event loop ${formatMs(delay.max / 1e6)}`);
}
const huge = await openRoot(makeTree({ ...sourceFiles(200_000, 0), big: CONTENT.repeat(51_200) }));
await reportStall("walk 200,000 files", () => count(huge.walk()));
await reportStall("readFile 200 MB", () => huge.readFile("big"));
await reportStall("readText 200 MB", () => huge.readText("big"));

const liveHeap = (): number => (globalThis.gc?.(), process.memoryUsage().heapUsed);
const [before, samples] = [liveHeap(), [] as number[]];
let seen = 0;
for await (const _ of huge.walk()) if (++seen % 50_000 === 0) samples.push(liveHeap() - before);
report(
  "walk 200,000 files",
  `live heap grew by at most ${(Math.max(0, ...samples) / 1024).toFixed(0)} KB`,
);
