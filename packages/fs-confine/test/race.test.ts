import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { Worker } from "node:worker_threads";
import { link, makeProject, snapshot } from "@x/test-kit";
import { expect, onTestFinished, test, vi } from "vitest";
import { openRoot } from "../src/index.ts";
import { collect } from "./backends.ts";

// Keeps showing the real folder and a link to the outside under the name "d", in turn.
const SWAPPER = `
  const fs = require("node:fs");
  const root = require("node:worker_threads").workerData;
  for (let turn = 0; ; turn++) {
    const name = root + (turn % 2 ? "/link" : "/real");
    try { fs.renameSync(name, root + "/d"); } catch { fs.renameSync(root + "/d", root + "/spare" + turn); continue; }
    for (const end = performance.now() + Math.random() * 0.1; performance.now() < end; );
    fs.renameSync(root + "/d", name);
  }`;

test.runIf(process.platform === "linux").each([
  ["readText", 2000, (root) => root.readText("d/secret.txt")],
  ["readdir", 1000, (root) => root.readdir("d")],
  ["walk", 500, (root) => collect(root.walk("d"))],
  ["writeFile", 100, (root) => root.writeFile("d/secret.txt", "written")],
  [
    "remove",
    1000,
    (root, real) => (fs.writeFileSync(`${real}/OUTSIDE`, ""), root.remove("d/OUTSIDE")),
  ],
])("%s never follows a link that is swapped in", async (_, successes, call) => {
  const project = makeProject({
    "real/secret.txt": "inside",
    "../outside/OUTSIDE": "",
    link: link("../outside"),
  });
  const outside = snapshot(project.outside);
  const root = await openRoot(project.root);
  const real = fs.openSync(project.at("real"), "r");
  const swapper = new Worker(SWAPPER, { eval: true, workerData: project.root });
  await once(swapper, "online");
  const answers = new Set();
  try {
    // On a busy machine the swapper may not have run yet.
    for (let done = 0; done < successes * (answers.has('"OUTSIDE_ROOT"') ? 1 : 100);) {
      const answer = await call(root, `/proc/self/fd/${real}`).then(
        (value) => (done++, value),
        (error) => error.code,
      );
      answers.add(JSON.stringify(answer));
    }
  } finally {
    await swapper.terminate();
    fs.closeSync(real);
  }
  expect(answers.delete('"OUTSIDE_ROOT"')).toBe(true);
  expect([...answers].join()).not.toContain("OUTSIDE");
  expect(snapshot(project.outside)).toEqual(outside);
});

/** Runs `change` once, just before `fs[method]` gets a path with `ending`, past `skip` such calls. */
function justBefore(method, ending, change, skip = 0) {
  const original = fs[method];
  const spy = vi.spyOn(fs, method).mockImplementation((at, ...rest) => {
    if (String(at).endsWith(ending) && skip-- === 0) change();
    return original(at, ...rest);
  });
  onTestFinished(() => spy.mockRestore());
}

test.each([
  ["link", (at) => fs.symlinkSync("../outside/secret.txt", at), "OUTSIDE_ROOT"],
  ["FIFO", (at) => execFileSync("mkfifo", [at]), "SPECIAL_FILE"],
])("a file that becomes a %s as it is opened is not read", async (_, make, code) => {
  const project = makeProject({ f: "inside" });
  const root = await openRoot(project.root);
  justBefore("openSync", "/f", () => (fs.unlinkSync(project.at("f")), make(project.at("f"))));
  await expect(root.readText("f")).rejects.toMatchObject({ code });
});

test("a secret that arrives after its folder was judged is not removed", async () => {
  const project = makeProject({ "d/": "" });
  const root = await openRoot(project.root);
  justBefore("opendirSync", "/.", () => fs.writeFileSync(project.at("d/.env"), "KEY=1"), 1);
  await expect(root.remove("d", { recursive: true })).rejects.toMatchObject({
    code: "SECRET_PATH",
  });
  expect(project.text("d/.env")).toBe("KEY=1");
});
