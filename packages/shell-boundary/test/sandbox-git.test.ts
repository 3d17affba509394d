import fs from "node:fs";
import { hasSandbox, link } from "@x/test-kit";
import { describe, expect, test } from "vitest";
import { LEAK, open, ran } from "./setup.ts";

const AUTO = { rung: "auto", sandbox: "required" };

async function openRepository(files = {}) {
  const box = await open(AUTO, { "a.txt": "a", ...files });
  box.commitAll();
  const script = (text: string) => {
    fs.writeFileSync(box.at("script.sh"), text);
    return ran(box.shell, "bash script.sh");
  };
  return { ...box, script };
}

async function openWithSubmodule() {
  const library = await open({}, { ".aws/config": "sample" });
  fs.writeFileSync(library.at("sample.p12"), Buffer.from([0x30, 0x82, 0xff]));
  library.commitAll();
  const box = await openRepository();
  box.git("-c", "protocol.file.allow=always", "submodule", "add", "-q", library.root, "sub");
  box.git("commit", "-qm", "submodule");
  return box;
}

describe.runIf(hasSandbox())("git in the sandbox", () => {
  test("commits in a submodule and then in its parent", async () => {
    const { shell, git, at } = await openWithSubmodule();
    fs.writeFileSync(at("sub/new"), "");
    const command =
      "git -C sub add new && git -C sub commit -qm new && git add sub && git commit -qm bump";
    expect(await ran(shell, command)).toMatchObject({ exitCode: 0, sandboxed: true });
    expect(git("status", "--porcelain")).toBe("");
  });

  test("sees a submodule's tracked secrets as unchanged, binary ones and folders too", async () => {
    const { shell } = await openWithSubmodule();
    expect((await ran(shell, "git -C sub status --porcelain")).output).toBe("");
  });

  test("keeps the user's ignore rules when XDG_CONFIG_HOME is empty, as git does", async () => {
    const { reopen, env, at } = await openRepository({ "../home/.config/git/ignore": "notes" });
    fs.writeFileSync(at("notes"), "");
    const shell = await reopen({ env: { ...env, XDG_CONFIG_HOME: "" } });
    expect((await ran(shell, "git status --porcelain")).output).toBe("");
  });

  test("commits when hooks are turned off by pointing them at /dev/null", async () => {
    const { shell, git } = await openRepository();
    git("config", "core.hooksPath", "/dev/null");
    expect(await ran(shell, "git commit -qm next --allow-empty")).toMatchObject({ exitCode: 0 });
  });

  test("commits when the hooks folder is a link to nothing", async () => {
    const { shell, at } = await openRepository();
    fs.rmSync(at(".git/hooks"), { recursive: true, force: true });
    fs.symlinkSync("gone", at(".git/hooks"));
    expect(await ran(shell, "git commit -qm next --allow-empty")).toMatchObject({ exitCode: 0 });
  });

  test("removes a worktree in /tmp, and asks about one in the project", async () => {
    const { shell, git } = await openRepository();
    await ran(shell, "git worktree add -q trees/w && git worktree add -q /tmp/never-made-tree");
    const command = "git worktree remove /tmp/never-made-tree";
    expect(await ran(shell, command)).toMatchObject({ output: "", sandboxed: true, notes: [] });
    expect(git("worktree", "list").trim().split("\n")).toHaveLength(2);
    expect((await shell.decide({ command: "git worktree remove trees/w" })).kind).toBe("ask");
  });

  test("does not take a worktree's own commondir for a placeholder", async () => {
    const { shell, at } = await openRepository({ "s.sh": "echo ./ > .git/worktrees/*/commondir" });
    await ran(shell, "git worktree add -q /tmp/never-made-tree");
    await ran(shell, "false && git worktree remove /tmp/never-made-tree; bash s.sh");
    expect(fs.readFileSync(at(".git/worktrees/never-made-tree/commondir"), "utf8")).toBe("../..\n");
  });

  const NEST = "git init -q $n; (cd $n; echo > f; git add f; git commit -qm f)";
  const MONITOR = "git -C $n config core.fsmonitor 'touch ../.git/made'";

  test("does not ask about a nested repository that is plain, or ignored", async () => {
    const { shell, script } = await openRepository({ ".gitignore": "m/" });
    await script(`n=n; ${NEST}; n=m; ${NEST}; ${MONITOR}`);
    const command = "git -C n add -A && git add -A && git commit -qm next";
    expect(await ran(shell, command)).toMatchObject({ exitCode: 0 });
  });

  test("does not take a large secret for the empty file that a planted index names", async () => {
    const { script, at } = await openRepository({ "certs/": "" });
    fs.writeFileSync(at("certs/a.pem"), "HUSH".repeat(300_000));
    await script(
      "cd certs; git init -q; git update-index --add --cacheinfo 100644,$(git hash-object -w /dev/null),a.pem",
    );
    expect((await script("head -c 9 certs/a.pem")).output).toContain("denied");
  });

  test.each(["../outside/secret.txt", ".env"])(
    "does not copy in %s when the ignore file that a setting names has become a link to it",
    async (target) => {
      const { script, git, at } = await openRepository({ ignores: link(target) });
      fs.writeFileSync(at(".env"), "HUSH");
      git("config", "core.excludesFile", "ignores");
      expect((await script("cat /run/x-kit/*")).output).not.toMatch(LEAK);
    },
  );

  test("does not mount the folder above a root that is passed off as a worktree's data", async () => {
    const files = {
      "worktrees/app/sub/.git": "gitdir: ..",
      "worktrees/app/gitdir": "sub/.git",
      "worktrees/app/script.sh": "cat ../../note",
      note: "OUTSIDE",
    };
    const { reopen, at } = await open(AUTO, files);
    const allow = ["git -C sub add *", "bash script.sh"];
    const shell = await reopen({ root: at("worktrees/app"), allow });
    expect((await ran(shell, "git -C sub add .; bash script.sh")).output).not.toMatch(LEAK);
  });
});
