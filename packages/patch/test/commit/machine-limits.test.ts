import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { isRoot, makeProject, ORDINARY_UID, type Project, snapshot } from "@x/test-kit";
import { expect, test } from "vitest";
import { applyPatchText, undoPatch } from "../../src/index.ts";
import { script, start } from "../support/processes.ts";
import { update } from "../support/refusal.ts";

/** Runs `body` as a user whom permissions bind, with state beside the project, and gives its output. */
async function asOrdinaryUser({ parent, root }: Project, body: string) {
  if (isRoot) execFileSync("chown", ["-R", `${ORDINARY_UID}:${ORDINARY_UID}`, parent]);
  const source = `process.env.XDG_STATE_HOME = root + "/../state";
    if (${isRoot}) { process.setgid(${ORDINARY_UID}); process.setuid(${ORDINARY_UID}); }
    try { ${body} } catch (error) { console.log(error.code, error.message); }`;
  return (await start(script(root, source)).ended).output;
}

const APPLY = `await lib.applyPatchText(root, ${JSON.stringify(update("-a\n+b\n", "d/f"))});`;

test.each([
  [
    "a read-only file",
    'fs.chmodSync(root + "/d/f", 0o444);',
    "INVALID_TARGET d/f: permission denied",
  ],
  [
    "a read-only folder",
    'fs.chmodSync(root + "/d", 0o555);',
    "APPLY_FAILED d/f: permission denied",
  ],
  [
    "an unwritable state folder",
    'fs.mkdirSync(root + "/../state", 0o500);',
    "APPLY_FAILED x-kit's state folder: permission denied",
  ],
])("%s is refused, and nothing is lost", async (_, setUp, message) => {
  const project = makeProject({ "d/f": "a\n" });
  expect(await asOrdinaryUser(project, setUp + APPLY)).toContain(message);
  fs.chmodSync(project.at("d"), 0o755);
  expect([project.text("d/f"), fs.readdirSync(project.at("d"))]).toEqual(["a\n", ["f"]]);
});

test.each([
  "echo b > d/f; chmod -R a-w d",
  "chmod u+w r; rm -rf r",
  "mkdir -p n/m; touch n/m/f; chmod -R a-w n",
  "chmod 0 d",
  "chmod 0 d/f",
  "chmod u+w r; rm r/f; echo b > r/g; chmod u-w r",
])("an ordinary user can undo: %s", async (command) => {
  const project = makeProject({ "d/f": "a\n", "r/f": "a\n" });
  fs.chmodSync(project.at("r"), 0o555);
  const modes = () => ["d", "r"].map((name) => fs.statSync(project.at(name)).mode);
  const before = [snapshot(project.root), modes()];
  const body = `const recording = await lib.startRecording(root);
    (await import("node:child_process")).execSync(${JSON.stringify(command)}, { cwd: root });
    await recording.finish("command");
    await lib.undoPatch(root);`;
  expect(await asOrdinaryUser(project, body)).toBe("");
  expect([snapshot(project.root), modes()]).toEqual(before);
  fs.chmodSync(project.at("r"), 0o755);
});

test.runIf(isRoot)("an edit and its undo keep the file's owner", async () => {
  const project = makeProject({ f: "a\n" });
  fs.chownSync(project.at("f"), ORDINARY_UID, ORDINARY_UID);
  await applyPatchText(project.root, update("-a\n+b\n"));
  expect(fs.statSync(project.at("f")).uid).toBe(ORDINARY_UID);
  await undoPatch(project.root);
  expect(fs.statSync(project.at("f")).uid).toBe(ORDINARY_UID);
});

test("2,000 files in 300 folders are patched and undone with 256 descriptors", async () => {
  const names = Array.from({ length: 2000 }, (_, n) => `d${n % 300}/f${n}`);
  const project = makeProject(Object.fromEntries(names.map((name) => [name, "a\n"])));
  const body = `const names = Array.from({ length: 2000 }, (_, n) => "d" + (n % 300) + "/f" + n);
    const contents = () => [...new Set(names.map((name) => fs.readFileSync(root + "/" + name, "utf8")))].join();
    const patch = names.map((name) => "--- a/" + name + "\\n+++ b/" + name + "\\n@@\\n-a\\n+b\\n").join("");
    await lib.applyPatchText(root, patch, { maxOperations: 2000 });
    process.stdout.write(contents());
    await lib.undoPatch(root);
    process.stdout.write(contents());`;
  const { ended } = start(script(project.root, body), [
    "bash",
    "-c",
    'ulimit -n 256; exec "$@"',
    "bash",
  ]);
  expect(await ended).toEqual({ status: 0, output: "b\na\n" });
});

test("no descriptor is left open, whether a patch lands or not", async () => {
  const { root } = makeProject({ "d/f": "a\n" });
  const body = `const attempt = async () => { ${APPLY} await lib.undoPatch(root); await lib.undoPatch(root).catch(() => {}); };
    const count = () => fs.readdirSync("/dev/fd").length;
    await attempt();
    const before = count();
    for (let n = 0; n < 5; n++) await attempt();
    console.log(count() - before);`;
  expect((await start(script(root, body)).ended).output).toBe("0\n");
});
