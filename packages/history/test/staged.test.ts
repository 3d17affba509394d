import { makeProject } from "@x/test-kit";
import { describe, expect, test } from "vitest";
import { checkpoint, redo, rewind, undo } from "../src/index.ts";
import { record, sh } from "./support.ts";

async function repository(setUp = "git init -q") {
  const { root } = makeProject({ a: "a\n", b: "b\n", "d/c": "c\n" });
  sh(root, `${setUp}; git add -A; git commit -qm first`);
  await checkpoint(root);
  // Git checks the index's order and checksum only in `fsck`.
  const status = () => sh(root, "git fsck --no-dangling; git status -s").split("\n").slice(0, -1);
  return { root, status };
}

const COMMITS = "echo agent >> a; git commit -qam agent";

describe.each(Object.entries({ undo, rewind }))("%s keeps what the user has staged", (_, back) => {
  test.each([
    ["part of a file", "echo staged >> b; git add b; echo not >> b", ["MM b"]],
    ["a new file and a removal", "touch 0; git add 0; git rm -q d/c", ["A  0", "D  d/c"]],
    ["a mode", "chmod +x b; git add b", ["M  b"]],
    ["an intent to add", "touch n; git add -N n", [" A n"]],
    ["a Latin-1 name", "touch $'\\xe9'; git add $'\\xe9'", ['A  "\\351"']],
  ])("%s", async (_name, stage, staged) => {
    const { root, status } = await repository();
    await record(root, COMMITS);
    sh(root, stage);
    expect((await back(root)).git).toContain("What was staged since in other files stays staged.");
    expect([status(), sh(root, "git log --format=%s")]).toEqual([staged, "first\n"]);
    await redo(root);
    expect([status(), sh(root, "git log --format=%s")]).toEqual([staged, "agent\nfirst\n"]);
  });
});

test.each([
  "git init -q --object-format=sha256",
  "git init -q; git config index.version 4",
  "git init -q; git config core.untrackedCache true",
])("it is kept after %s", async (setUp) => {
  const { root, status } = await repository(setUp);
  await record(root, COMMITS);
  sh(root, "git status; touch d/cc; git add d/cc");
  await undo(root);
  expect(status()).toEqual(["A  d/cc"]);
});

test("it is kept from between two calls, even if the second committed it", async () => {
  const { root, status } = await repository();
  await record(root, "touch one; git add one");
  sh(root, "echo mine >> b; git add b");
  await record(root, "git commit -qm agent");
  sh(root, "touch mine; git add mine");
  await rewind(root);
  expect(status()).toEqual(["M  b", "A  mine"]);
});

test("it is kept through one undo after another", async () => {
  const { root, status } = await repository();
  await record(root, "touch one; git add one");
  await record(root, "touch two; git add two");
  sh(root, "touch mine; git add mine");
  await undo(root);
  expect(status()).toEqual(["A  mine", "A  one"]);
  await undo(root);
  expect(status()).toEqual(["A  mine"]);
});

test("it is kept in a repository that had no index yet", async () => {
  const { root } = makeProject({ a: "", b: "" });
  sh(root, "git init -q");
  await record(root, "git add a");
  sh(root, "git add b");
  await undo(root);
  expect(sh(root, "git ls-files")).toBe("b\n");
});

test.each([
  ["b", "rm b; mkdir b; touch b/new; git add b/new", "a\nb/new\nd/c\n"],
  ["d", "rm -r d; touch d; git add d", "a\nb\nd\n"],
])("a file and a folder named %s are never both staged", async (name, stage, listed) => {
  const { root } = await repository();
  await record(root, `git rm -qr --cached ${name}`);
  sh(root, stage);
  await undo(root);
  expect(sh(root, "git ls-files")).toBe(listed);
});

test.each([
  ["git add -A", "."],
  ["git restore --staged d/c; git add b", "."],
  ["git update-index --assume-unchanged d/c; git add b", "."],
  ["git add -A", "d"],
])(
  "the work that goes back does not stay staged after %s, with the root at %s",
  async (stage, at) => {
    const { root: top, status } = await repository();
    const root = `${top}/${at}`;
    const inRoot = at === "." ? "d/c" : "c";
    const options = { gitFolders: [`${top}/.git`] };
    sh(top, "echo mine >> b");
    await checkpoint(root);
    await record(root, `echo one >> ${inRoot}; git commit -qm agent ${inRoot}`, options);
    await record(root, `echo two >> ${inRoot}; git add ${inRoot}; touch é`, options);
    sh(top, stage);
    await rewind(root);
    expect(status()).toEqual(["M  b"]);
  },
);

test("it is kept in a file that the task changed and changed back", async () => {
  const { root, status } = await repository();
  await record(root, `echo x >> b; ${COMMITS.replace("-qam agent", "-qm agent a")}`);
  await record(root, "git restore b");
  sh(root, "echo mine >> b; git add b");
  await rewind(root);
  expect(status()).toEqual(["M  b"]);
});

test("an edit that is as old as its entry, and as long, still shows", async () => {
  const { root, status } = await repository("git init -q; git config core.trustctime false");
  await record(root, COMMITS);
  const write = (text) => `echo ${text} > b; touch -d @1000000000 b`;
  sh(root, `${write(1)}; git add b; ${write(2)}; touch -r b .git/index`);
  await undo(root);
  expect(status()).toEqual(["MM b"]);
});

test("undoing out of order stages nothing again", async () => {
  const { root, status } = await repository();
  const { id } = await record(root, "touch one; git add one");
  await record(root, "touch two; git add two");
  await undo(root, { id });
  expect(status()).toEqual(["A  two"]);
  await undo(root);
  expect(status()).toEqual([]);
});

test("a rewind with force drops it, and redo returns it", async () => {
  const { root, status } = await repository();
  await record(root, COMMITS);
  sh(root, "git rm -q --cached b");
  await rewind(root, { force: true });
  expect(status()).toEqual([]);
  await redo(root);
  expect(status()).toEqual(["D  b", "?? b"]);
});

test.each(["git config core.splitIndex true", "git sparse-checkout set --sparse-index other"])(
  "after %s the index goes back whole, and the result says so",
  async (setting) => {
    const { root, status } = await repository();
    sh(root, `${setting}; git update-index --force-write-index`);
    await record(root, COMMITS);
    sh(root, "touch mine; git add mine");
    expect((await undo(root)).git).toContainEqual(expect.stringContaining("went back whole"));
    expect(status()).toEqual(["?? mine"]);
  },
);
