import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { makeProject } from "@x/test-kit";
import { expect, test } from "vitest";
import { applyPatchText } from "../../src/index.ts";
import { script, start } from "../support/processes.ts";
import { update } from "../support/refusal.ts";

const ROUNDS = 25;
const APPEND = update("@@\n+x\n*** End of File\n");
const appending = (root: string) =>
  script(
    root,
    `for (let n = 0; n < ${ROUNDS}; n++) await lib.applyPatchText(root, ${JSON.stringify(APPEND)});`,
  );
const inThread = (source: string) =>
  new Worker(new URL(`data:text/javascript,${encodeURIComponent(source)}`), { stdout: true });

/** Takes the lock, says so, and then never gets further. */
const holding = (root: string) =>
  script(
    root,
    `setInterval(() => {}, 1000);
    const isStaging = () => fs.readdirSync(root).length > 1;
    const fsync = (fd, done) => setImmediate(() => (isStaging() ? console.log("held") : done()));
    const stuck = { ...fs, fsync };
    await lib.applyPatchText(await openRoot(root, { fs: stuck }), ${JSON.stringify(APPEND)});`,
  );

const OWN_NAMESPACES = [
  "unshare",
  "--user",
  "--map-current-user",
  "--pid",
  "--net",
  "--fork",
  "--mount-proc",
];
const canUnshare = spawnSync("unshare", [...OWN_NAMESPACES.slice(1), "true"]).status === 0;

test("calls, threads and processes that patch one file lose no update", async () => {
  const project = makeProject({ f: "" });
  await Promise.all([
    ...Array.from({ length: ROUNDS }, () => applyPatchText(project.root, APPEND)),
    ...[1, 2].map(() => once(inThread(appending(project.root)), "exit")),
    ...[1, 2].map(() => start(appending(project.root)).ended),
  ]);
  expect(project.text("f")).toBe("x\n".repeat(5 * ROUNDS));
});

test.runIf(canUnshare)("nor do processes in PID and network namespaces of their own", async () => {
  const project = makeProject({ f: "" });
  await Promise.all([1, 2, 3].map(() => start(appending(project.root), OWN_NAMESPACES).ended));
  expect(project.text("f")).toBe("x\n".repeat(3 * ROUNDS));
});

test.each(["process", "thread"])(
  "a waiter gets the lock when the %s that holds it dies",
  async (kind) => {
    const project = makeProject({ f: "" });
    const holder =
      kind === "thread" ? inThread(holding(project.root)) : start(holding(project.root)).child;
    await once(holder.stdout, "data");
    const waiter = applyPatchText(project.root, APPEND);
    await new Promise((resolve) => setTimeout(resolve, 100));
    expect(project.text("f")).toBe("");

    if (holder instanceof Worker) await holder.terminate();
    else holder.kill("SIGKILL");
    expect([(await waiter).recovery?.kind, project.text("f")]).toEqual(["rolled-back", "x\n"]);
  },
);

test("the lock works in a state folder whose path is too long for a socket", async () => {
  const project = makeProject({ f: "" });
  await applyPatchText(project.root, APPEND, {
    stateDir: `${project.outside}/${"long".repeat(50)}`,
  });
  expect(project.text("f")).toBe("x\n");
});
