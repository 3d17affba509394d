// Decisions only. Nothing in this file is run, and every question is answered "deny".
import fs from "node:fs";
import { hasSandbox } from "@x/test-kit";
import { describe, expect, test } from "vitest";
import { kindOf, lines, open } from "./setup.ts";

const AUTO = { rung: "auto", sandbox: "required" };
const GRANTED = { allowUnsandboxed: ["git push *", "git pull *", "git fetch *", "gh *"] };

async function openRepository(options = {}) {
  const box = await open({ ...AUTO, ...options }, { "app/a.txt": "a" });
  box.commitAll();
  const hook = (file: string, text = "sh test.sh") =>
    fs.writeFileSync(box.at(file), `#!/bin/sh\n${text}\n`, { mode: 0o755 });
  return { ...box, hook };
}

describe.runIf(hasSandbox())("what needs the host", async () => {
  // The body of a skipped suite still runs.
  if (!hasSandbox()) return;
  const { shell, reopen, at } = await openRepository({ allow: ["git *", "gh *"] });
  const granted = await reopen(GRANTED);
  const grantsFor = async (command: string, more = {}) => {
    let offered;
    await shell.run({ command, ...more, approve: ({ grants }) => ((offered = grants), "deny") });
    return offered;
  };

  test.each(lines`
    git push
    git clone https://example.invalid/a.git
    git remote add origin x
    git config a.b c
    git config --global a.b c
    git branch -m other
    git branch --set-upstream-to=origin/main
    git switch --track origin/a
    git submodule update --init
    git worktree remove ../a
    rtk git fetch
    rtk gh pr list
    sh -c 'gh pr list'
    echo 1 | xargs gh pr view
    docker compose up -d
    ssh example.invalid true
    rsync -a app example.invalid:app
    npm publish
    git commit -S -m x
    git tag -s v1 -m x
  `)("%s asks to leave the sandbox at once, whatever the allow rules", async (command) => {
    expect(await shell.decide({ command })).toMatchObject({ kind: "ask", sandboxed: false });
  });

  test.each(lines`
    git branch -D other; git switch -c work; git worktree add trees/a
    git config --list; git config --get user.name; git remote -v
    git clone . /tmp/never-made-copy
    mkdir /tmp/never-made && cd /tmp/never-made && git init && git config user.name t
    mkdir new && cd new && git init && git config user.name t
    git commit -m 'push to the remote'
    git commit -s -m -S; git log -S x; git tag --sort=refname
    docker --version; gh pr --help; ./docker build; make docker
    rsync -a app copy; npm publish --dry-run
  `)("%s runs inside", async (command) => {
    expect(await shell.decide({ command })).toMatchObject({ kind: "allow", sandboxed: true });
  });

  test("a line that makes the repository can set it up", async () => {
    const command = "git init && git config user.name t && git branch -M main";
    expect(await (await open(AUTO)).shell.decide({ command })).toMatchObject({ sandboxed: true });
  });

  test("a commit that must be signed needs the key", async () => {
    const box = await openRepository();
    box.git("config", "commit.gpgsign", "true");
    expect((await box.shell.decide({ command: "git commit -m x" })).reasons.join()).toContain(
      "key",
    );
    expect(await kindOf(box.shell, "git add -A; git commit --no-gpg-sign -m x")).toBe("allow");
  });

  test.each([
    ["git switch -c work && git add -A && git commit -m x && git restore .", "allow"],
    ["git reset HEAD~1; git checkout -- a.txt", "allow"],
    ["git switch other", "ask"],
    ["git reset --hard", "ask"],
    ["git stash", "ask"],
  ])("with the root in a subfolder, %s gives %s", async (command, kind) => {
    expect(await kindOf(await reopen({ root: at("app") }), command)).toBe(kind);
  });

  test.each([
    ["gh pr view 12 --json title | head -5", ["gh pr view *"]],
    ["docker ps -a", ["docker ps *"]],
    ["gh pr merge 12", ["gh pr merge 12"]],
    ["gh pr viewer", ["gh pr viewer"]],
    ["gh api /repos/a/b", ["gh api /repos/a/b"]],
    ["git push origin main", ["git push origin main"]],
    ["git add -A && git push", []],
  ])("the grant for %s is %j", async (command, grants) => {
    expect(await grantsFor(command)).toEqual(grants);
  });

  test("a grant to leave the sandbox by choice is the exact words", async () => {
    expect(await grantsFor("npm test", { unsandboxed: true })).toEqual(["npm test"]);
  });

  test("a refusal tells which part would run on its own", async () => {
    const { reasons } = await granted.decide({ command: "git add -A && git push" });
    expect(reasons.join()).toContain('"git add -A" does not need to leave the sandbox');
  });

  test.each([
    ["git push origin main 2>&1 | tail -1", "allow"],
    ["git -C app push", "allow"],
    ["git checkout main && git pull && git switch -c work", "allow"],
    ["git checkout main && git push", "ask"],
    ["git checkout . && git pull", "ask"],
    ["git commit -am x && git pull", "ask"],
    ["make && git push", "ask"],
    ["git -c core.sshCommand=x push", "ask"],
    ["git fetch --upload-pack=x origin", "ask"],
    ["git push --exe x origin", "ask"],
    ["git pull -s x", "ask"],
    ["git push origin app", "allow"],
    ["git checkout app && git pull", "ask"],
    ["git pull . other", "ask"],
  ])("with rules for the network, %s gives %s", async (command, kind) => {
    expect(await granted.decide({ command })).toMatchObject({ kind, sandboxed: false });
  });

  test("no rule takes git outside when it would run a hook, other than git-lfs's", async () => {
    const box = await openRepository(GRANTED);
    const kinds = () =>
      Promise.all(
        ["git push", "git pull", "gh pr checkout 1"].map((each) => kindOf(box.shell, each)),
      );
    box.hook(".git/hooks/pre-push", 'git lfs pre-push "$@"');
    expect(await kinds()).toEqual(["allow", "allow", "allow"]);
    box.hook(".git/hooks/pre-push", 'git lfs pre-push "$@"\nsh test.sh');
    expect(await kinds()).toEqual(["ask", "allow", "allow"]);
    box.git("config", "core.hooksPath", "app");
    box.hook("app/pre-auto-gc");
    expect(await kinds()).toEqual(["allow", "allow", "allow"]);
    box.hook("app/post-checkout");
    expect(await kinds()).toEqual(["allow", "ask", "ask"]);
    box.git("config", "--global", "hook.check.event", "pre-push");
    expect(await kinds()).toEqual(["ask", "ask", "ask"]);
  });
});

describe("with no sandbox, a credential in git's settings", async () => {
  const { shell, git, commitAll } = await open({}, { "a.txt": "", ".npmrc": "save-exact=true\n" });
  commitAll();
  const PRINT_IT = lines`
    git remote -v
    git remote get-url origin
    git config --get remote.origin.url
    cat .git/config
    grep -r url .
    grep -r url .git
  `;
  const kinds = (commands: string[]) => Promise.all(commands.map((each) => kindOf(shell, each)));

  test("makes each command that would print it ask, and no other", async () => {
    git("remote", "add", "origin", "ssh://git@example.invalid/a.git");
    expect(await kinds(PRINT_IT)).toEqual(PRINT_IT.map(() => "allow"));
    git("remote", "set-url", "origin", "https://HUSH@example.invalid/a.git");
    expect(await kinds(PRINT_IT)).toEqual(PRINT_IT.map(() => "ask"));
    const others = [
      "git remote",
      "git config user.name",
      "rg url",
      "grep -r url --exclude-dir=.git",
    ];
    expect(await kinds(others)).toEqual(others.map(() => "allow"));
  });
});

test.each([
  ["save-exact=true\n//registry.example.invalid/:_authToken=${NPM_TOKEN}\n", "allow"],
  ["//registry.example.invalid/:_authToken=HUSH\n", "ask"],
  ["registry=https://me:HUSH@example.invalid/\n", "ask"],
])("a search past a tracked .npmrc of %j gives %s", async (text, kind) => {
  const { shell, commitAll } = await open({}, { ".npmrc": text });
  expect(await kindOf(shell, "grep -r x .")).toBe("ask");
  commitAll();
  expect([await kindOf(shell, "grep -r x ."), await kindOf(shell, "cat .npmrc")]).toEqual([
    kind,
    "ask",
  ]);
});
