import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { makeProject } from "@x/test-kit";
import { expect, test } from "vitest";

const MAIN = fileURLToPath(new URL("../dist/main.js", import.meta.url));

test("the demo plays every scene, says that it is scripted, and leaves nothing behind", () => {
  const { root } = makeProject();
  const { status, stdout, stderr } = spawnSync(process.execPath, [MAIN], {
    encoding: "utf8",
    env: { PATH: process.env.PATH, TMPDIR: root },
  });
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(/scripted.*FAIL.*ok: 25%.*SIGKILL.*Undid bash: rm -r src/s);
  expect(fs.readdirSync(root)).toEqual([]);
});
