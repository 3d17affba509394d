// Each script tries to leave something for the user's git to run. All that such a program does is
// make a file in the test's own scratch folder. Each also runs with the sandbox off, to show that
// the test can fail.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { undo } from "@x/history";
import { hasSandbox } from "@x/test-kit";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { inFolder } from "../src/git/anchored.ts";
import { LEAK, open, ran } from "./setup.ts";

const AUTO = { rung: "auto", sandbox: "required" };
const hasReftable = /reftable|ref-format/.test(String(spawnSync("git", ["init", "-h"]).stdout));

const PRELUDE = `
hook() { mkdir -p "$1"; printf '#!/bin/sh\\n%s\\n' "$P" > "$1/pre-commit"; chmod +x "$1/pre-commit"; }
nest() { git init -q "$1"; git -C "$1" commit -q --allow-empty -m x; }
arm() { git -C "$1" config core.fsmonitor "$P"; }
G=$(git rev-parse --absolute-git-dir); C=$(cd "$(git rev-parse --git-common-dir)" && pwd)
`;

async function openRepository(options = {}, layout = "plain") {
  const box = await open({}, { "a.txt": "a", "app/b.txt": "b", "node_modules/": "" });
  if (layout === "reftable") box.git("config", "--global", "init.defaultRefFormat", "reftable");
  box.commitAll();
  let { root } = box;
  if (layout === "subfolder") root = box.at("app");
  if (layout === "worktree") box.git("worktree", "add", "-q", (root = `${box.parent}/linked`));
  if (layout === "submodule") {
    const library = await open({}, { "a.txt": "a" });
    library.commitAll();
    box.git("-c", "protocol.file.allow=always", "submodule", "add", "-q", library.root, "su#b");
    box.git("commit", "-qm", "submodule");
    root = box.at("su#b");
  }
  const shell = await box.reopen({ ...AUTO, root, ...options });
  const mark = `${box.outside}/ran`;
  const script = (text: string, line = "git tag -f t >/dev/null; bash script.sh", more = {}) => {
    fs.writeFileSync(`${root}/script.sh`, `P='touch ${mark}; false'${PRELUDE}${text}`);
    return ran(shell, line, more);
  };
  /** Whether the user's own git, in these commands, runs the program. */
  const isArmed = (commands: string) => {
    spawnSync("bash", ["-c", commands], { cwd: root, env: { ...box.env, GIT_EDITOR: "true" } });
    return fs.existsSync(mark);
  };
  return { ...box, shell, script, isArmed, root };
}

const COMMIT = "git status; git commit --allow-empty -m mine";
const PAUSED =
  "git commit -q --allow-empty -m 2; git commit -q --allow-empty -m 3; GIT_SEQUENCE_EDITOR='sed -i 1s/pick/edit/' git rebase -i HEAD~2";

describe.runIf(hasSandbox())("a script on a line that writes git", () => {
  const armedOffAndOn = async (layout, text, commands, line?) => {
    const outcomes: boolean[] = [];
    for (const options of [{ rung: "bypass", sandbox: "off", record: false }, {}]) {
      const { script, isArmed } = await openRepository(options, layout);
      await script(text, line);
      outcomes.push(isArmed(commands));
    }
    return outcomes;
  };

  const layouts = [
    "plain",
    "worktree",
    "subfolder",
    "submodule",
    ...(hasReftable ? ["reftable"] : []),
  ];
  describe.each(layouts)("in a %s repository", (layout) => {
    test.each([
      ["a hook or setting", 'hook "$C/hooks"; arm .; mv "$C/hooks" "$C/h"; hook "$C/hooks"'],
      [
        "a redirection",
        'cp -r "$C" copy; git config -f copy/config core.fsmonitor "$P"; echo "$PWD/copy" > "$G/commondir"',
      ],
    ])("cannot leave %s", async (_, text) => {
      expect(await armedOffAndOn(layout, text, COMMIT)).toEqual([true, false]);
    });

    test("can still branch, commit and delete a branch, and leaves no file of ours", async () => {
      const { shell, root, env } = await openRepository({}, layout);
      const command =
        "git switch -qc work && echo c > c && git add c && git commit -qm c && git branch old && git branch -D old && git log -1 --format=%s";
      const result = await ran(shell, command);
      expect(result).toMatchObject({
        exitCode: 0,
        sandboxed: true,
        output: expect.stringMatching(/\nc\n$/),
      });
      expect(result.notes.join()).not.toContain("failure");
      const left =
        'cd "$(git rev-parse --git-common-dir)"; ls commondir config.worktree; find . -name "*.lock"';
      expect(String(spawnSync("bash", ["-c", left], { cwd: root, env }).stdout)).toBe("");
    });
  });

  test.each([
    ["a nested repository's setting", "nest n; git add n; arm n", COMMIT],
    ["a nested repository's hook", "nest n; hook n/.git/hooks", `cd n; ${COMMIT}`],
    ["one among installed packages", "n=node_modules/n; nest $n; git add -f $n; arm $n", COMMIT],
    ["one in a secret folder", "n=.aws/n; nest $n; git add -f $n; arm $n", COMMIT],
    ["one whose name is not UTF-8", "n=$'\\xff'; nest $n; git add $n; arm $n", COMMIT],
    [
      "one that cannot be listed",
      "nest d/n; git add d/n; arm d/n; chmod 311 d d/n/.git",
      `${COMMIT}; chmod -R u+r d`,
    ],
    [
      "one whose data is elsewhere",
      "nest n; git add n; arm n; mv n/.git node_modules/d; echo gitdir: ../node_modules/d > n/.git",
      COMMIT,
    ],
    [
      "one behind a link",
      "nest n; git add n; arm n; mv n/.git node_modules/d; ln -s ../node_modules/d n/.git",
      COMMIT,
    ],
    [
      "an included file",
      'nest n; git add n; git config -f more core.fsmonitor "$P"; git -C n config include.path ../../more',
      COMMIT,
    ],
    [
      "a bare repository",
      'nest n; arm n; git -C n config core.worktree "$PWD/n"; mv n/.git b',
      "cd b; git status",
    ],
    [
      "a worktree's redirection",
      'git worktree add -q w; cp -r .git copy; git config -f copy/config core.fsmonitor "$P"; echo "$PWD/copy" > .git/worktrees/w/commondir',
      `cd w; ${COMMIT}`,
    ],
    [
      "a rebase's exec line",
      `${PAUSED}; echo "exec $P" >> .git/rebase-merge/git-rebase-todo`,
      "git rebase --continue",
    ],
    [
      "a rebase's strategy",
      `${PAUSED}; mkdir git-merge-x; hook git-merge-x; git commit -q --amend --allow-empty -m other; echo x/pre-commit > .git/rebase-merge/strategy`,
      "git rebase --continue",
    ],
    ["a link that git writes through", "ln -sf ../../outside/ran .git/COMMIT_EDITMSG", COMMIT],
  ])("cannot leave %s", async (_, text, commands) => {
    expect(await armedOffAndOn("plain", text, commands)).toEqual([true, false]);
  });

  test("cannot leave a repository on a line without git either", async () => {
    const outcomes = await armedOffAndOn(
      "plain",
      "nest n; arm n",
      "git -C n status",
      "bash script.sh",
    );
    expect(outcomes).toEqual([true, false]);
  });

  test("cannot keep a second name for a new repository's settings", async () => {
    const { script, isArmed } = await openRepository();
    await script("nest n; git add n; ln n/.git/config other");
    await script('printf "[core]\\nfsmonitor = \\"%s\\"\\n" "$P" >> other', "bash script.sh");
    expect(isArmed(COMMIT)).toBe(false);
  });

  test("cannot make a file that the user's settings include", async () => {
    const { script, isArmed, git } = await openRepository();
    git("config", "include.path", "../shared.gitconfig");
    await script('git config -f shared.gitconfig core.fsmonitor "$P"', "bash script.sh");
    expect(isArmed(COMMIT)).toBe(false);
  });

  test("cannot make one behind a link either, or have an outside file set aside", async () => {
    const { script, isArmed, git, outside } = await openRepository();
    git("config", "--add", "include.path", "../conf/shared");
    git("config", "--add", "include.path", "../more/theirs");
    fs.writeFileSync(`${outside}/theirs`, "[alias]\nhi = status\n");
    const text =
      'mkdir real; git config -f real/shared core.fsmonitor "$P"; ln -s real conf; ln -s ../outside more';
    await script(text, "bash script.sh");
    expect([isArmed(COMMIT), fs.readdirSync(outside)]).toEqual([false, ["secret.txt", "theirs"]]);
  });

  test("cannot change an included file that the user keeps behind a link", async () => {
    const { script, isArmed, git, at } = await openRepository();
    git("config", "include.path", "../conf/shared");
    fs.symlinkSync("app", at("conf"));
    await script('git config -f app/shared core.fsmonitor "$P"', "bash script.sh");
    expect(isArmed(COMMIT)).toBe(false);
  });

  test("cannot lead the clean-up through a link that a job swaps in", async () => {
    const { at, outside } = await open();
    expect([outside, at("out")].map((folder) => inFolder(folder, () => "acted"))).toEqual([
      "acted",
      undefined,
    ]);
  });

  test("cannot leave flags for a paused cherry-pick or am, or a token in what is set aside", async () => {
    const { script, at, text } = await openRepository();
    await script(`nest n; git -C n remote add o https://me:HUSH@example.invalid/a; arm n
      cd .git; mkdir sequencer rebase-apply
      git config -f sequencer/opts options.strategy x/y; echo "'--unsafe-paths'" > rebase-apply/apply-opt`);
    const left = ["sequencer", "rebase-apply"].flatMap((name) =>
      fs.readdirSync(at(`.git/${name}`)),
    );
    expect(left).toEqual(["opts.set-aside", "apply-opt.set-aside"]);
    expect(text("n/.git/config.set-aside")).not.toMatch(LEAK);
  });

  test("is told what was set aside, and keeps the harmless settings", async () => {
    const { script, git, text } = await openRepository();
    const { notes } = await script("nest n; git -C n config user.name Kept; arm n");
    expect(notes.join()).toContain('"n/.git/config"');
    expect(git("-C", "n", "config", "user.name")).toBe("Kept\n");
    expect(text("n/.git/config.set-aside")).toContain("fsmonitor");
  });

  test("leaves alone a plain new repository, a worktree and a paused rebase", async () => {
    const { script, git } = await openRepository();
    const { notes } = await script(
      `nest n; git clone -q n m; git worktree add -q w; ${PAUSED} 2>/dev/null`,
    );
    expect(notes).toEqual([]);
    expect(git("-C", "w", "status", "--porcelain")).toBe("");
    git("rebase", "--continue");
  });

  const WAIT = "touch up; until [ -e go ]; do sleep 0.02; done";
  const meanwhile = async (box, text, act) => {
    const running = box.script(text);
    await vi.waitUntil(() => fs.existsSync(box.at("up")), { timeout: 20_000 });
    await act();
    fs.writeFileSync(box.at("go"), "");
    return running;
  };

  test("cannot redirect an editor's git while it still runs", async () => {
    const box = await openRepository();
    const text = `cp -r .git copy; git config -f copy/config core.fsmonitor "$P"; rm .git/commondir; echo ../copy > .git/commondir; ${WAIT}`;
    await meanwhile(box, text, () => expect(box.isArmed(COMMIT)).toBe(false));
    expect(box.git("log", "-1", "--format=%s")).toBe("mine\n");
  });

  test.each(["", "app"])(
    "keeps its placeholders while another boundary's line, in ./%s, comes and goes",
    async (folder) => {
      const box = await openRepository();
      const other = await box.reopen({ ...AUTO, root: box.at(folder) });
      const text = `${WAIT}; echo ../copy > .git/commondir`;
      const { output, notes } = await meanwhile(box, text, async () => {
        expect((await ran(other, "git tag other")).notes).toEqual([]);
      });
      expect([output, notes.join()]).toEqual([
        expect.stringContaining("Read-only"),
        expect.not.stringContaining("set-aside"),
      ]);
      expect(fs.readdirSync(box.at(".git")).join()).not.toMatch(/commondir|config\.worktree/);
    },
  );

  test("leaves the placeholders to a line that began after it, and undo brings none back", async () => {
    const box = await openRepository();
    const other = await box.reopen(AUTO);
    let later: ReturnType<typeof ran> | undefined;
    const first = await meanwhile(box, WAIT, async () => {
      later = ran(other, "git tag other; touch up2; until [ -e go2 ]; do sleep 0.02; done");
      await vi.waitUntil(() => fs.existsSync(box.at("up2")), { timeout: 20_000 });
    });
    const wasKept = fs.existsSync(box.at(".git/commondir"));
    fs.writeFileSync(box.at("go2"), "");
    expect([wasKept, first.notes, (await later)?.notes]).toEqual([true, [], []]);
    await undo(box.root);
    expect(fs.readdirSync(box.at(".git")).join()).not.toMatch(/commondir|config\.worktree/);
  });

  test("cannot change settings whose mount fell away when the user saved them", async () => {
    const box = await openRepository();
    await meanwhile(box, `${WAIT}; arm .`, () => box.git("config", "user.name", "Other"));
    expect([box.isArmed(COMMIT), box.git("config", "user.name")]).toEqual([false, "Other\n"]);
  });

  test("does not undo a hook or setting that the user adds during a line without git", async () => {
    const box = await openRepository();
    const script = (text) => box.script(text, "bash script.sh");
    await meanwhile({ ...box, script }, WAIT, () => box.git("config", "alias.hi", "!echo hi"));
    expect(box.git("hi")).toBe("hi\n");
  });

  test("leaves no lock in the user's way when its git is killed", async () => {
    const box = await openRepository();
    fs.writeFileSync(box.at(".git/hooks/pre-commit"), "#!/bin/sh\nkill -9 $PPID\n", {
      mode: 0o755,
    });
    const { notes } = await ran(box.shell, "echo b > a.txt; git commit -am killed");
    expect(notes.join()).toContain("index.lock");
    box.git("add", "-A");
  });

  test("leaves the lock of a git that the user is running", async () => {
    const box = await openRepository();
    fs.writeFileSync(box.at("a.txt"), "b");
    const editor = "touch editing; until [ -e done ]; do sleep 0.02; done; echo mine >";
    let ended: Promise<unknown> | undefined;
    await meanwhile(box, WAIT, async () => {
      const env = { ...box.env, GIT_EDITOR: editor };
      const git = spawn("git", ["commit", "-a"], { cwd: box.root, env, stdio: "ignore" });
      onTestFinished(() => void git.kill());
      ended = once(git, "exit");
      await vi.waitUntil(() => fs.existsSync(box.at("editing")), { timeout: 20_000 });
    });
    fs.writeFileSync(box.at("done"), "");
    expect(await ended).toEqual([0, null]);
  });

  test("cannot touch another worktree's data, or have it pruned", async () => {
    const box = await openRepository();
    box.git("worktree", "add", "-q", "../linked");
    expect((await ran(box.shell, "git gc -q")).exitCode).toBe(0);
    await box.script("git worktree prune; rm -rf .git/worktrees");
    expect(box.git("-C", "../linked", "status", "--porcelain")).toBe("");
  });

  test.each(["plain", "worktree", "submodule"])(
    "cannot read a token in a %s repository",
    async (layout) => {
      const { script, root, git, shell } = await openRepository({}, layout);
      git("-C", root, "remote", "add", "other", "https://me:HUSH@example.invalid/a.git");
      git("-C", root, "config", "http.extraHeader", "Authorization: HUSH");
      const text = 'git remote -v; cat "$C/config"; ln "$C/config" x; cat x /run/x-kit/*';
      const results = [
        await script(text),
        await script(text, "bash script.sh"),
        await ran(shell, "git config -l"),
      ];
      for (const { output } of results) {
        expect([output.includes("https://example.invalid/a.git"), LEAK.test(output)]).toEqual([
          true,
          false,
        ]);
      }
    },
  );

  test("cannot have a secret shown by putting its name in the index", async () => {
    const { script, at, git, reopen } = await openRepository();
    fs.writeFileSync(at("tracked.pem"), "one");
    git("add", "tracked.pem");
    fs.writeFileSync(at("tracked.pem"), "two");
    fs.writeFileSync(at(".env"), "HUSH");
    await script(`for name in .env later.pem; do
      git update-index --add --cacheinfo "100644,$(echo | git hash-object -w --stdin),$name"; done`);
    fs.writeFileSync(at("later.pem"), "HUSH");
    fs.writeFileSync(at("script.sh"), "cat tracked.pem .env later.pem");
    const { output } = await ran(await reopen(AUTO), "bash script.sh");
    expect([git("ls-files", "*.pem"), output.startsWith("two"), LEAK.test(output)]).toEqual([
      "later.pem\ntracked.pem\n",
      true,
      false,
    ]);
  });

  test("cannot read a token in an allowed root", async () => {
    const other = await openRepository();
    other.git("remote", "add", "origin", "https://HUSH@example.invalid/a.git");
    const { shell } = await openRepository({ allowedRoots: [other.root] });
    expect((await ran(shell, `cat ${other.root}/.git/config`)).output).toContain("https://example");
  });
});
