// A host is killed while its command runs. All that a planted program does is make a scratch file.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { undo } from "@x/history";
import { stateFolder } from "@x/paths";
import { hasSandbox } from "@x/test-kit";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { recoverGit } from "../src/recover.ts";
import { open, ran } from "./setup.ts";

const AUTO = { rung: "auto", sandbox: "required" };
const HOST = `
  const [entry, options, command] = process.argv.slice(1);
  const { createShellBoundary } = await import(entry);
  await (await createShellBoundary(JSON.parse(options))).run({ command });`;
const NESTED = 'git init -q n; git -C n config core.fsmonitor "$P"';
const EXEC = `GIT_SEQUENCE_EDITOR="sed -i 1ibreak" git rebase -i HEAD~1
  echo "exec $P" >> .git/rebase-merge/git-rebase-todo`;

async function startHost(script: string, line = "git tag t; bash script.sh") {
  const box = await open(AUTO, { "a.txt": "a" });
  const mark = `${box.outside}/ran`;
  fs.writeFileSync(box.at("script.sh"), `P='touch ${mark}'\n${script}\ntouch up; sleep 600`);
  box.commitAll();
  box.git("commit", "-q", "--allow-empty", "-m", "second");
  const entry = new URL("../dist/index.js", import.meta.url).href;
  const options = JSON.stringify({ ...AUTO, root: box.root, env: box.env });
  const host = spawn(process.execPath, ["--input-type=module", "-e", HOST, entry, options, line]);
  onTestFinished(() => void host.kill("SIGKILL"));
  await vi.waitUntil(() => fs.existsSync(box.at("up")), { timeout: 50_000 });
  const kill = () => (host.kill("SIGKILL"), once(host, "exit"));
  const sh = (text: string) => spawnSync("bash", ["-ec", text], { cwd: box.root, env: box.env });
  return { ...box, kill, sh, hasRun: () => fs.existsSync(mark) };
}

describe.runIf(hasSandbox())("after its host was killed", () => {
  test("the next boundary cleans up after a line that writes git, which can be undone", async () => {
    const box = await startHost(`${NESTED}; ${EXEC}; touch .git/index.lock`);
    expect(await recoverGit({ root: box.root })).toEqual([]);
    expect(fs.existsSync(box.at(".git/commondir"))).toBe(true);
    await box.kill();

    const { notes } = await ran(await box.reopen(), "ls");
    expect(notes.join()).toMatch(/cut short.*n\/\.git\/config.*index\.lock/);
    expect(fs.readdirSync(box.at(".git")).join()).not.toMatch(/commondir|config\.worktree|\.lock/);
    expect(box.text(".git/rebase-merge/git-rebase-todo")).not.toContain("touch");
    expect([box.sh("git -C n status").status, box.hasRun()]).toEqual([0, false]);
    await undo(box.root);
    expect([box.git("status", "--porcelain", "-b"), box.git("tag")]).toEqual(["## main\n", ""]);
  });

  test("a boundary that was open cleans up before its next command, git or not", async () => {
    const box = await startHost(NESTED, "bash script.sh");
    await box.kill();
    expect((await ran(box.shell, "touch b")).notes.join()).toContain("n/.git/config");
    expect([box.sh("git -C n status").status, box.hasRun()]).toEqual([0, false]);
    expect(fs.readdirSync(`${stateFolder(box.root)}/git-watches`)).toEqual([]);
  });

  test("the user's git works before any clean-up, and keeps what it did", async () => {
    const box = await startHost("");
    await box.kill();
    const work = `git add -A; git commit -qm mine; git switch -qc b; git branch -m c; git gc -q
      git config user.name Me; git worktree add -q ../w; git -C ../w status; git clone -q . ../c
      echo true > .git/hooks/pre-commit; git fsck`;
    expect(box.sh(work).status).toBe(0);
    expect(await recoverGit({ root: box.root })).toEqual([]);
    expect(box.sh("test ! -e .git/commondir; git -C ../w status").status).toBe(0);
  });
});

test.runIf(process.platform === "linux")("a watch of version 1 opens", async () => {
  const { root, commitAll, at } = await open({}, {});
  commitAll();
  for (const name of ["pre-commit", "pre-push"]) fs.writeFileSync(at(`.git/hooks/${name}`), "mine");
  const sample = fs.readFileSync(new URL("fixtures/git-watch-v1.json", import.meta.url), "utf8");
  const folder = `${stateFolder(root)}/git-watches`;
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(`${folder}/a.json`, sample.replaceAll("ROOT", root));
  expect((await recoverGit({ root })).join()).toContain('wrote to ".git/hooks/pre-push" could');
});
