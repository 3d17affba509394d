import { randomBytes } from "node:crypto";
import fs from "node:fs";
import { stateFolder } from "@x/paths";
import { makeProject } from "@x/test-kit";
import { afterEach, expect, test, vi } from "vitest";
import { checkpoint, inspectHistory, listHistory, undo } from "../src/index.ts";
import { record } from "./support.ts";

const HOUR = 3_600_000;
const later = (ms: number) => vi.setSystemTime(Date.now() + ms);
afterEach(() => void vi.useRealTimers());

/** Makes an entry claim more old content than a test could afford to write. */
function inflate(root: string, id: string | undefined, bytes: number) {
  const file = `${stateFolder(root)}/log/${id}.entry`;
  fs.writeFileSync(file, fs.readFileSync(file, "utf8").replace(/"bytes":\d+/, `"bytes":${bytes}`));
}

test("the oldest entries go past 2 GiB, with their copies, but never within 24 hours", async () => {
  const big = () => randomBytes(200_000);
  const files = {
    a: big(),
    b: big(),
    c: big(),
    d: big(),
    e: big(),
    kept: "kept",
    large: randomBytes(400_000),
  };
  const project = makeProject(files);
  await checkpoint(project.root);
  inflate(project.root, (await record(project.root, "rm a b c d large")).id, 2 ** 30 + 1);
  inflate(project.root, (await record(project.root, "rm e")).id, 2 ** 30);
  const labelsAfter = async (ms: number) => {
    later(ms);
    await checkpoint(project.root);
    return (await listHistory(project.root)).map(({ label }) => label);
  };
  expect(await labelsAfter(23 * HOUR)).toEqual(["rm e", "rm a b c d large"]);
  expect(await labelsAfter(2 * HOUR)).toEqual(["rm e"]);
  expect((await inspectHistory(project.root)).storedBytes).toBeLessThan(300_000);
  await record(project.root, "rm kept");
  for (const _ of [1, 2]) await undo(project.root);
  expect([project.text("kept"), fs.readFileSync(project.at("e")).equals(files.e)]).toEqual([
    "kept",
    true,
  ]);
});

test("a project that is unused for 30 days keeps only the copies that its entries need", async () => {
  const [unused, active] = [makeProject({ large: randomBytes(400_000), f: "old" }), makeProject()];
  await record(unused.root, "rm f");
  const copiesAfter = async (days: number) => {
    later(days * 24 * HOUR);
    await checkpoint(active.root);
    return fs.readdirSync(`${stateFolder(unused.root)}/copies`).length;
  };
  expect([await copiesAfter(29), await copiesAfter(2)]).toEqual([2, 1]);
  await undo(unused.root);
  await record(unused.root, "rm large");
  await undo(unused.root);
  expect([unused.text("f"), fs.statSync(unused.at("large")).size]).toEqual(["old", 400_000]);
});

test("no copy goes while an entry of a newer x-kit may need it", async () => {
  const [unused, active] = [makeProject({ large: randomBytes(400_000) }), makeProject()];
  const { id } = await record(unused.root, "rm large");
  const file = `${stateFolder(unused.root)}/log/${id}.entry`;
  fs.writeFileSync(file, fs.readFileSync(file, "utf8").replace(/"version":\d+/, '"version":99'));
  later(31 * 24 * HOUR);
  await checkpoint(active.root);
  expect(fs.readdirSync(`${stateFolder(unused.root)}/copies`)).toHaveLength(1);
});
