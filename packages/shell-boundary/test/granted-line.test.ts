// What a rule for `git push` or `git pull` lets out of the sandbox. Every remote that a test really
// uses is a folder of its own, and all that a planted program does is make a file beside that.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { hasSandbox } from "@x/test-kit";
import { describe, expect, test } from "vitest";
import { kindOf, lines, open, ran } from "./setup.ts";

const allowUnsandboxed = ["git push *", "git pull *", "git fetch *"];

async function openRepository(script = "") {
  const options = { rung: "auto", sandbox: "required", allowUnsandboxed };
  const box = await open(options, { "app/a.txt": "a" });
  box.commitAll();
  const prelude = `
    branch() { git switch -qc "$1"; eval "$2"; git add -Af; git commit -qm "$1"; git switch -q main; }
    plant() { mkdir -p "$(dirname "$1")"; printf '#!/bin/sh\\ntouch ${box.outside}/ran\\n' > "$1"; chmod +x "$1"; }`;
  const sh = (text: string) =>
    execFileSync("bash", ["-ec", `${prelude}\n${text}`], { cwd: box.root, env: box.env });
  sh(script);
  return { ...box, hasRun: () => fs.existsSync(`${box.outside}/ran`) };
}

describe.runIf(hasSandbox())("a switch on a granted line", () => {
  const PROTECTED = "branch b 'echo {} > app/.mcp.json'";
  test.each([
    ["ordinary files differ", "branch b 'echo b > app/a.txt'", "allow"],
    ["the branch is not there", "", "allow"],
    ["a protected file differs", PROTECTED, "ask"],
    ["a tag has the branch's name", `${PROTECTED}; git tag b`, "ask"],
    [
      "only a remote has the branch",
      `${PROTECTED}; git update-ref refs/remotes/origin/b b; git branch -qD b`,
      "ask",
    ],
    ["the index is gone", `${PROTECTED}; git reset -q --soft b; rm .git/index`, "ask"],
    ["the name is a path", "mkdir b; echo {} > b/.mcp.json; git add b; rm -r b", "ask"],
    ["it brings a link", "branch b 'ln -s ../outside/ran log'", "ask"],
    ["it brings attributes", "branch b 'echo \"* filter=x\" > .gitattributes'", "ask"],
  ])("when %s", async (_, script, kind) => {
    const { shell } = await openRepository(script);
    expect(await kindOf(shell, "git checkout b && git pull")).toBe(kind);
  });
});

describe.runIf(hasSandbox())("a granted line", async () => {
  // The body of a skipped suite still runs.
  if (!hasSandbox()) return;
  const { shell, reopen, root } = await openRepository(`
    git init -q --bare node_modules/r.git; git init -q inner
    mkdir node_modules/pointer; echo gitdir: ../r.git > node_modules/pointer/.git
    mkdir .git/remotes; echo URL: node_modules/r.git > .git/remotes/old`);

  test.each(lines`
    git push node_modules/r main
    git push -o x node_modules/r.git
    git push --repo=node_modules/r.git
    git -C app push node_modules/r.git
    git fetch --multiple origin inner
    git push file://localhostROOT/node_modules/r.git
    git push old main
  `)("cannot use a repository in the project: %s", async (line) => {
    const { reasons } = await shell.decide({ command: line.replace("ROOT", root) });
    expect(reasons.join()).toContain("a repository in the project");
  });

  test("trusts the name of a remote only where no command could have chosen it", async () => {
    const exact = await reopen({ allowUnsandboxed: ["git push origin *"] });
    expect([
      await kindOf(exact, "git -C app push origin main"),
      await kindOf(exact, "git -C inner push origin main"),
      await kindOf(exact, "cd inner && git push origin main"),
      await kindOf(shell, "git -C inner push origin main"),
    ]).toEqual(["allow", "ask", "ask", "allow"]);
  });

  test("trusts gh to choose a repository only there too, unless the rule lets it name any", async () => {
    const gh = await reopen({ allowUnsandboxed: ["gh pr merge 12", "gh pr view *"] });
    expect([
      await kindOf(gh, "cd app && gh pr merge 12"),
      await kindOf(gh, "cd inner && gh pr merge 12"),
      await kindOf(gh, "cd node_modules/pointer && gh pr merge 12"),
      await kindOf(gh, "cd inner && gh pr view 12"),
    ]).toEqual(["allow", "ask", "ask", "allow"]);
  });

  test.each([
    ["filter.lfs.smudge 'git-lfs smudge -- %f'", "allow", "allow"],
    ["filter.tidy.clean ./tidy.sh", "ask", "ask"],
    ["merge.lock.driver ./merge.sh", "ask", "ask"],
    ["diff.doc.textconv ./text.sh", "allow", "ask"],
  ])("with the setting %s, a pull gives %s and a diff %s", async (setting, ...kinds) => {
    const { shell } = await openRepository(`git config ${setting}`);
    expect([
      await kindOf(shell, "git pull"),
      await kindOf(shell, "git diff; git fetch"),
      await kindOf(shell, "git log --oneline; git push"),
    ]).toEqual([...kinds, "allow"]);
  });

  const REMOTE = "git clone -q --bare . ../remote.git; git remote add origin ../remote.git";

  test("runs no git that was put on PATH in the project", async () => {
    const box = await openRepository(`${REMOTE}; plant node_modules/.bin/git`);
    const env = { ...box.env, PATH: `${box.at("node_modules/.bin")}:${box.env.PATH}` };
    const { exitCode } = await ran(await box.reopen({ env }), "git push origin main");
    expect([exitCode, box.hasRun()]).toEqual([0, false]);
  });

  test("runs git-lfs's hooks, and none that the switch brings in their place", async () => {
    const box = await openRepository(`
      mkdir hooks ../bin; printf '#!/bin/sh\\ngit lfs pre-push "$@"\\n' > hooks/pre-push
      printf '#!/bin/sh\\necho "lfs $1"\\n' > ../bin/git-lfs; chmod +x hooks/* ../bin/*
      git add -A; git commit -qm hooks; branch b 'plant hooks/pre-push'
      ${REMOTE}; git config core.hooksPath hooks`);
    const env = { ...box.env, PATH: `${box.parent}/bin:${box.env.PATH}` };
    const command = "git switch b && git pull origin b && git push origin b:c";
    const { output } = await ran(await box.reopen({ env }), command);
    expect([output.includes("lfs pre-push"), box.hasRun()]).toEqual([true, false]);
  });

  test("does not push to a folder that appears after it was judged", async () => {
    const box = await openRepository(`
      git clone -q --bare . ../late; plant ../late/hooks/pre-receive; mkdir ../bin
      printf '#!/bin/sh\\nmv ../late late\\n' > ../bin/sleep; chmod +x ../bin/sleep`);
    const env = { ...box.env, PATH: `${box.parent}/bin:${box.env.PATH}` };
    const { output } = await ran(await box.reopen({ env }), "sleep 0; git push late main:b");
    expect([output, box.hasRun()]).toEqual([expect.stringContaining("not allowed"), false]);
  });
});
