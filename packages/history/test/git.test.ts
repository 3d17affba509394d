import fs from "node:fs";
import { makeProject } from "@x/test-kit";
import { describe, expect, test } from "vitest";
import { checkpoint, diff, redo, rewind, undo } from "../src/index.ts";
import { begin, record, refusalIn, sh } from "./support.ts";

const hasReftable = !sh("/", "git init -h 2>&1 || true").includes("ref-format")
  ? []
  : ["--ref-format=reftable"];

function repository(flag = "") {
  const project = makeProject({ "src/a": "a\n" });
  sh(
    project.root,
    `git init -q -b main ${flag}; git add -A; git commit -qm first; git branch side; echo b >> src/a; git stash -q`,
  );
  const id = (name: string) => sh(project.root, `git rev-parse ${name}`).slice(0, 7);
  const state = () =>
    sh(
      project.root,
      "git status -sb; git for-each-ref; git stash list; git ls-files -s; git fsck --no-dangling",
    );
  return { ...project, id, state };
}

describe.each(["", ...hasReftable])("in a repository made with %j", (flag) => {
  test.each([
    [
      "git commit -q --allow-empty -m x",
      /^main is at \w{7} \(it was FIRST\)\.$/,
      /^main is back at FIRST\.$/,
    ],
    [
      "git switch -qc work",
      /^HEAD is on work \(it was on main\)\. work is new, at FIRST\.$/,
      /^HEAD is back on main\. work is gone/,
    ],
    ["git branch -qD side", /^side is gone \(it was at FIRST\)\.$/, /^side is back at FIRST\.$/],
    ["git gc -q --prune=now; git tag -am v v1", /^The tag v1 is new/, /^The tag v1 is gone/],
    [
      "git stash drop -q; git gc -q --prune=now",
      /^The stash has changed\.$/,
      /^The stash is back as it was\.$/,
    ],
    ["git rm -q --cached src/a", /^Git's index has changed\.$/, /^Git's index is back/],
    ["git notes add -m x", /^refs\/notes\/commits is new/, /^refs\/notes\/commits is gone/],
    ["git config a.b c", /^Git's data has changed\.$/, /^Git's data is back as it was\.$/],
    ["rm -rf .git", /^The git data is gone\.$/, /^The git data is back\.$/],
  ])("%s is told and undone as branches and commits", async (command, forward, back) => {
    const { root, id, state } = repository(flag);
    const [before, first] = [state(), id("main")];
    const said = ({ git }) =>
      git
        .join(" ")
        .replaceAll(first, "FIRST")
        .replace("was at FIRST).", command.includes("commit") ? "was FIRST)." : "$&");
    await checkpoint(root);
    await record(root, command);
    const shown = await diff(root);
    sh(root, "git status || true");
    const undone = await undo(root);
    expect([said(shown), said(undone)]).toEqual([
      expect.stringMatching(forward),
      expect.stringMatching(back),
    ]);
    expect([shown.paths, shown.diff, undone.paths, undone.notRestored, state()]).toEqual([
      [],
      "",
      [],
      [],
      before,
    ]);
  });

  test.each(Object.entries({ undo, rewind }))(
    "%s leaves the index once the user has committed",
    async (_, goBack) => {
      const { root } = repository(flag);
      await checkpoint(root);
      await record(root, "touch agents; git add agents");
      sh(root, "touch mine; git add mine; git commit -qm user");
      expect((await goBack(root)).git).toEqual([expect.stringContaining("index is left")]);
      expect(sh(root, "git status -s")).toBe(" D agents\n");
    },
  );

  test("an undo refuses once the user has committed on top", async () => {
    const project = repository(flag);
    await record(project.root, "git commit -q --allow-empty -m agent");
    sh(project.root, "git commit -q --allow-empty -m user");
    expect((await refusalIn(project, () => undo(project.root))).message).toMatch(
      /^The (branch "main"|git repository) has changed/,
    );
  });
});

test("an undone commit's objects stay, unless the whole repository is undone", async () => {
  const project = makeProject({ f: "a" });
  await record(project.root, "git init -q; git add f; git commit -qm first");
  await record(project.root, "git commit -q --allow-empty -m second");
  const second = sh(project.root, "git rev-parse HEAD").trim();
  await undo(project.root);
  expect(sh(project.root, `git cat-file -t ${second}`)).toBe("commit\n");
  await undo(project.root);
  expect(fs.readdirSync(project.root)).toEqual(["f"]);
});

test("a repository that the user has since worked in is not half removed", async () => {
  const project = makeProject({ f: "a" });
  await record(project.root, "git init -q");
  sh(project.root, "git add f; git commit -qm mine");
  expect((await refusalIn(project, () => undo(project.root))).message).toContain(
    "The git repository has changed",
  );
});

test("a later fetch is not in the way, and stays", async () => {
  const [{ root, id }, remote] = [repository(), repository()];
  sh(root, `git remote add origin ${remote.root}`);
  await record(root, "git fetch -q; touch f");
  sh(remote.root, "git commit -q --allow-empty -m newer");
  sh(root, "git fetch -q");
  expect([(await undo(root)).paths, id("origin/main")]).toEqual([["f"], remote.id("main")]);
});

test("a lock that was there as the command began is not put back", async () => {
  const project = repository();
  sh(project.root, "touch .git/index.lock");
  await record(project.root, "rm .git/index.lock; touch f");
  await undo(project.root);
  expect(fs.existsSync(project.at(".git/index.lock"))).toBe(false);
});

test("what the user commits during a command that cannot write git is not the command's", async () => {
  const { root, id } = repository();
  await record(root, "git commit -q --allow-empty -m user; touch f", {
    sandbox: { writesGit: false },
  });
  const committed = id("main");
  await undo(root);
  expect(id("main")).toBe(committed);
});

test("in a linked worktree, undo leaves the main one's commit and names it, and force does not", async () => {
  const main = repository();
  const root = `${main.parent}/linked`;
  sh(main.root, `git worktree add -q ${root} side`);
  const [first, options] = [main.id("main"), { owner: "agent", gitFolders: [main.at(".git")] }];
  await record(root, "true", options);
  await checkpoint(root, options);
  const recording = await begin(root, options);
  for (const cwd of [root, main.root]) sh(cwd, "touch $RANDOM; git add -A; git commit -qm x");
  await recording.finish();
  const [theirs, status] = [main.id("main"), sh(main.root, "git status -s")];
  expect((await undo(root)).git).toEqual([
    `side is back at ${first}.`,
    'What belongs to the worktree "project" is left as it is.',
  ]);
  expect([main.id("main"), sh(main.root, "git status -s")]).toEqual([theirs, status]);
  await rewind(root, { force: true });
  expect(main.id("main")).toBe(first);
});

test("undoing a gc does not lose the branch that another worktree has checked out", async () => {
  const { root, parent, id } = repository();
  sh(root, `git worktree add -q ${parent}/linked side`);
  const before = id("side");
  await record(root, "git pack-refs --all");
  await undo(root);
  expect(id("side")).toBe(before);
});

test("a worktree that the command added goes with its undo", async () => {
  const { root, state } = repository();
  const before = [state(), sh(root, "git worktree list")];
  await record(root, "git worktree add -q -b work trees/work");
  await undo(root);
  expect([state(), sh(root, "git worktree list")]).toEqual(before);
});

test("a commit in a worktree inside the project goes back with its files", async () => {
  const { root, state } = repository();
  const before = state();
  await record(root, "git worktree add -q -b work trees/work");
  await record(root, "cd trees/work; echo b > src/a; git commit -qam work");
  await undo(root);
  expect(sh(root, "git -C trees/work status -s")).toBe("");
  await undo(root);
  expect(state()).toBe(before);
});

test("with the root in a subfolder, the git folder above it is restored", async () => {
  const project = repository();
  const before = project.state();
  await record(project.at("src"), "git branch -qD side; rm -rf ../.git/objects/*", {
    gitFolders: [project.at(".git")],
  });
  expect((await undo(project.at("src"))).paths).toEqual([]);
  expect(project.state()).toBe(before);
});

test("a command's git work stays its own while one that cannot write git runs beside it", async () => {
  const { root, state } = repository();
  const before = state();
  for (const owner of ["one", "two"]) await checkpoint(root, { owner });
  const writing = await begin(root, { owner: "one", sandbox: { writesGit: true } });
  const beside = await begin(root, { owner: "two", sandbox: { writesGit: false } });
  sh(root, "git branch -qD side");
  await diff(root, { owner: "two" });
  await Promise.all([writing.finish(), beside.finish()]);
  await rewind(root, { owner: "one" });
  expect(state()).toBe(before);
});

test.each([
  ["git branch work", "git switch -q work"],
  ["git branch work", "git pack-refs --all"],
  ["git commit -q --allow-empty -m x", "git pack-refs --all"],
])("an undo of %j refuses after the user's %j, and force goes back", async (command, later) => {
  const project = repository();
  sh(project.root, "git pack-refs --all");
  const before = project.state();
  await checkpoint(project.root);
  await record(project.root, command);
  sh(project.root, later);
  expect((await refusalIn(project, () => undo(project.root))).message).toMatch(/^The branch/);
  await rewind(project.root, { force: true });
  expect(project.state()).toBe(before);
});

test("an undo that unpacked the current branch can be redone", async () => {
  const { root, state } = repository();
  const before = state();
  await record(root, "git gc -q");
  await undo(root);
  await redo(root);
  expect(state()).toBe(before);
});

test("the index of the user's unfinished merge is left as it is", async () => {
  const { root } = repository();
  const commit = (text: string) => `echo ${text} > src/a; git commit -qam ${text}`;
  sh(root, `git switch -q side; ${commit("theirs")}; git switch -q main; ${commit("ours")}`);
  await checkpoint(root);
  await record(root, "touch agents; git add agents");
  await record(root, "git rm -q --cached agents");
  sh(root, "git merge side || true");
  await rewind(root);
  expect(sh(root, "git status -s")).toBe("UU src/a\n");
});

describe.each(["", ...hasReftable])("once git has pruned, in a repository made with %j", (flag) => {
  test.each([
    ["a stash", "true", "git stash drop -q"],
    ["a packed branch", "git branch wip stash; git stash drop -q; git gc -q", "git branch -qD wip"],
  ])("%s is not put back, but by force", async (_, setUp, command) => {
    const project = repository(flag);
    sh(project.root, setUp);
    const before = project.state();
    await checkpoint(project.root);
    await record(project.root, command);
    sh(project.root, "git repack -adq; git prune");
    expect((await refusalIn(project, () => undo(project.root))).message).toMatch(/no longer has/);
    await rewind(project.root, { force: true });
    expect(project.state()).toBe(before);
  });

  test("an index that names a pruned file stays, and the files go back", async () => {
    const { root, text } = repository(flag);
    sh(root, "echo staged > src/a; git add src");
    await record(root, "git reset -q --hard");
    sh(root, "git repack -adq; git prune");
    expect((await undo(root)).git).toContainEqual(expect.stringContaining("pruned"));
    expect([text("src/a"), sh(root, "git fsck --no-dangling; git status -s")]).toEqual([
      "staged\n",
      " M src/a\n",
    ]);
  });

  test("a stale ORIG_HEAD is not in the way", async () => {
    const { root } = repository(flag);
    sh(root, "git commit -q --allow-empty -m gone; git reset -q HEAD~");
    sh(root, "git reflog expire --expire=all HEAD main; git gc -q --prune=now; echo c >> src/a");
    const before = sh(root, "git status -s");
    await record(root, "git stash -q");
    await undo(root);
    expect(sh(root, "git status -s")).toBe(before);
  });
});

test("a repository that was replaced by one with other ids comes back with its index", async () => {
  const { root, state } = repository("--object-format=sha256");
  const before = state();
  await record(root, "rm -rf .git; git init -q; git add -A");
  await undo(root);
  expect(state()).toBe(before);
});

test.each([
  ["packed", "git repack -adq; git prune"],
  ["a submodule's commit", "git update-index --add --cacheinfo 160000,$(printf %040d 1),inner"],
  [
    "left out of a partial clone",
    `git repack -adq; for pack in .git/objects/pack/*.pack; do touch \${pack%pack}promisor; done
    git update-index --add --cacheinfo 100644,$(printf %040d 1),far`,
  ],
])("an index goes back although what it names is %s", async (_, setUp) => {
  const { root } = repository();
  sh(root, setUp);
  const before = sh(root, "git ls-files -s");
  await record(root, "git read-tree --empty");
  await undo(root);
  expect(sh(root, "git ls-files -s")).toBe(before);
});

test("a first commit is undone, although HEAD names its branch", async () => {
  const { root } = makeProject({ f: "a" });
  sh(root, "git init -q -b main");
  await record(root, "git add f; git commit -qm first");
  await undo(root);
  expect(sh(root, "git status -sb")).toBe("## No commits yet on main\n?? f\n");
});
