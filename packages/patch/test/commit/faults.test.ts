import nodeFs from "node:fs";
import { openRoot, type Root } from "@x/fs-confine";
import { makeProject, snapshot } from "@x/test-kit";
import { failingAt, intercepted, newMemoryFs, stoppingAtRename } from "@x/test-kit/faults";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import * as lib from "../../src/index.ts";
import { add, ANYTHING, envelope, errorOf, refusalIn } from "../support/refusal.ts";

const FILES = {
  a: "a\n",
  "d/b": { text: "b\n", mode: "755" },
  docs: "x\n",
  "old/c": "c\n",

  z: "z\n",
};
// An edit, a move into new folders, a file that becomes a folder, and the reverse.
const PATCH = envelope(`*** Update File: a\n-a\n+A\n*** Update File: d/b\n*** Move to: n/m/b
*** Delete File: docs\n${add("docs/intro")}*** Delete File: old/c\n${add("old")}
*** Update File: z\n-z\n+Z\n`);
const apply = (root: Root | string) => lib.applyPatchText(root, PATCH, ANYTHING);

const model = makeProject(FILES);
const OLD = snapshot(model.root);
await apply(model.root);
const NEW = snapshot(model.root);

const crash = async (dir: string, fs: typeof nodeFs) =>
  errorOf(apply(await openRoot(dir, { fs: stoppingAtRename("/z", fs) })));

const OPERATIONS = [
  { name: "a commit", from: OLD, to: NEW, prepare: async () => {}, act: apply },
  {
    name: "an undo",
    from: NEW,
    to: OLD,
    prepare: async (dir: string, fs: typeof nodeFs) => apply(await openRoot(dir, { fs })),
    act: lib.undoPatch,
  },
  { name: "a recovery", from: OLD, to: OLD, prepare: crash, act: lib.recoverPatches },
];

describe.each([
  { where: "memfs", newFs: newMemoryFs },
  { where: "disk", newFs: () => nodeFs },
])("on $where", ({ newFs }) => {
  // On a disk, most of the time is spent waiting for it.
  describe.concurrent.each(["fail", "stop"] as const)(
    "with each call made to %s in turn",
    (how) => {
      test.each(OPERATIONS)("$name leaves a whole tree", async ({ from, to, prepare, act }) => {
        let step = 1;
        for (; ; step++) {
          const fs = newFs();
          const { root: dir } = makeProject(FILES, fs);
          await prepare(dir, fs);
          const fault = failingAt(fs, step, how);
          const faulty = await openRoot(dir, { fs: fault.fs });
          fault.arm();
          const code = await act(faulty).then(
            () => "done",
            (error) => (error instanceof lib.PatchSafetyError ? error.code : Promise.reject(error)),
          );
          if (!fault.hasFired()) break;

          const root = await openRoot(dir, { fs });
          const needsRecovery = code === "RECOVERY_NEEDED" || act === lib.recoverPatches;
          const recovery = needsRecovery ? await lib.recoverPatches(root) : undefined;
          const isDone = code === "done" || recovery?.kind === "completed";
          expect(snapshot(dir, fs), `step ${step}: ${code}`).toEqual(isDone ? to : from);
          // History must agree with the tree, whichever way it went.
          await lib.recoverPatches(root);
          const live = (await lib.listHistory(root)).filter(
            ({ undone, undoes }) => !undone && !undoes,
          );
          expect(live.length, `step ${step}`).toBe((isDone ? to : from) === NEW ? 1 : 0);
        }
        expect(step).toBeGreaterThan(how === "fail" ? 50 : 20);
      });
    },
  );
});

test("a rollback that fails too says so, and keeps the journal for later", async () => {
  const { root } = makeProject(FILES);
  const error = await crash(root, nodeFs);
  expect([error.code, error.message]).toEqual([
    "RECOVERY_NEEDED",
    expect.stringContaining("Putting things back failed too"),
  ]);
  expect(snapshot(root)).not.toEqual(OLD);
  expect(await lib.recoverPatches(root)).toMatchObject({ kind: "rolled-back", conflicts: [] });
  expect(snapshot(root)).toEqual(OLD);
});

test.each([0, 1, 3])("a disk that fills up after %i writes loses nothing", async (room) => {
  const project = makeProject(FILES);
  const fs = intercepted(nodeFs, (call) =>
    call.startsWith("write") && room-- <= 0 ? "ENOSPC" : undefined,
  );
  const error = await refusalIn(project, async () => apply(await openRoot(project.root, { fs })));
  expect([error.code, error.message]).toEqual([
    "APPLY_FAILED",
    expect.stringContaining("no space left"),
  ]);
  expect(await lib.recoverPatches(project.root)).toEqual({ kind: "clean" });
});

test("a save by an editor during the sync is not overwritten", async () => {
  const project = makeProject(FILES);
  const fs = intercepted(nodeFs, (call, [file]) => {
    if (call === "openSync" && String(file).endsWith("journal"))
      nodeFs.writeFileSync(project.at("z"), "mine\n");
  });
  expect((await errorOf(apply(await openRoot(project.root, { fs })))).code).toBe("STALE_BASE");
  expect(snapshot(project.root)).toEqual({ ...OLD, z: "644 mine\n" });
});

test("nor is one during an undo, even if it leaves the file's size and times as they were", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const memory = newMemoryFs();
  const project = makeProject(FILES, memory);
  await apply(await openRoot(project.root, { fs: memory }));
  const fs = intercepted(memory, (call, [file]) => {
    if (call === "openSync" && String(file).endsWith("journal"))
      memory.writeFileSync(project.at("z"), "!\n");
  });
  const { code } = await errorOf(lib.undoPatch(await openRoot(project.root, { fs })));
  expect([code, snapshot(project.root, memory)]).toEqual(["STALE_BASE", { ...NEW, z: "644 !\n" }]);
});

test("the journal and every new file are synced before the first rename, and folders after the last", async () => {
  const project = makeProject({ "d/f": "a\n" });
  await lib.applyPatchText(project.root, envelope(add("first")));
  const events: string[] = [];
  const fs = intercepted(nodeFs, (call, [first, second]) => {
    const name =
      call === "fsync" ? nodeFs.readlinkSync(`/proc/self/fd/${String(first)}`) : String(second);
    const kind = /\.tmp$|\.entry$|journal$|d\/f$|\/d$/.exec(name)?.[0] ?? "state";
    if (call === "fsync" || call === "renameSync") events.push(`${call} ${kind}`);
  });
  await lib.applyPatchText(
    await openRoot(project.root, { fs }),
    envelope("*** Update File: d/f\n-a\n+b\n"),
  );
  expect([events.slice(0, 3).sort(), events.slice(3)]).toEqual([
    ["fsync .tmp", "fsync journal", "fsync state"],
    ["renameSync d/f", "fsync /d", "renameSync .entry"],
  ]);
});

test("each of many new files is synced before the first rename, read-only ones too", async () => {
  const names = Array.from({ length: 100 }, (_, n) => `f${n}`);
  const project = makeProject();
  const synced = new Set<string>();
  let syncedAtRename: number | undefined;
  const fs = intercepted(nodeFs, (call, [first]) => {
    if (call === "renameSync") syncedAtRename ??= synced.size;
    const name = call === "fsync" ? nodeFs.readlinkSync(`/proc/self/fd/${String(first)}`) : "";
    if (name.endsWith(".tmp")) synced.add(name);
  });
  for (const fileMode of [0o644, 0o444]) {
    synced.clear();
    syncedAtRename = undefined;
    const patch = envelope(names.map((name) => add(`${name}-${fileMode}`)).join(""));
    await lib.applyPatchText(await openRoot(project.root, { fs, fileMode }), patch, {
      maxOperations: Infinity,
    });
    expect(syncedAtRename).toBe(names.length);
  }
});
