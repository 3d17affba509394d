import { link, makeProject } from "@x/test-kit";
import { expect, test } from "vitest";

const { root, outside, parent, at } = makeProject({
  "sub/file": "",
  "..cache/": "",
  out: link("../outside"),
  "../project-backup/": "",
  "../alias": link("project"),
});
const start = process.cwd();
process.chdir(`${parent}/alias`);
const shell = await import("../src/index.ts");
process.chdir(start);

test("the getters give the real startup directory, wherever the process has moved since", () => {
  const { getStartupWorkDir, getCurrentWorkDir, getShellWorkDir } = shell;
  expect([getStartupWorkDir(), getCurrentWorkDir(), getShellWorkDir()]).toEqual([root, root, root]);
});

test.each([
  [undefined, undefined, root, false],
  ["sub", undefined, at("sub"), false],
  ["..cache", undefined, at("..cache"), false],
  ["..", at("sub"), root, false],
  ["..", undefined, parent, true],
  ["out", undefined, outside, true],
  [outside, undefined, outside, true],
  ["../project-backup", undefined, `${root}-backup`, true],
])("resolves %s against %s", (requested, base, cwd, isOutsideProject) => {
  const expected = { kind: "resolved", cwd, isOutsideProject, startupWorkDir: root };
  expect(shell.resolveShellCwd(requested, base)).toEqual(expected);
});

test.each([
  [" ", "is blank"],
  ["missing", "does not exist"],
  ["sub/file", "is not a directory"],
  ["a\0b", "cannot be entered"],
])("refuses %j", (requested, why) => {
  expect(shell.resolveShellCwd(requested)).toEqual({
    kind: "refused",
    message: expect.stringContaining(why),
  });
});
