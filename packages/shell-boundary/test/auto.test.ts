import fs from "node:fs";
import { stateFolder } from "@x/paths";
import { hasSandbox } from "@x/test-kit";
import { describe, expect, test, vi } from "vitest";
import { listGrants, probeSandbox } from "../src/index.ts";
import { kindOf, LEAK, lines, open, ran, ranOutOfTime, TREE } from "./setup.ts";

const AUTO = { rung: "auto", sandbox: "required" };

describe.runIf(hasSandbox())("the auto rung", () => {
  const openRepository = async (options = {}) => {
    const ignored = {
      ".gitignore": ".env\ncerts/\ndata/\n*.log\n",
      "data/a.db": "",
      "lib/run.log": "",
    };
    const box = await open({ ...AUTO, ...options }, { ...TREE, ...ignored });
    box.commitAll();
    return box;
  };
  let shared: ReturnType<typeof openRepository> | undefined;
  const decide = async (command) => (await (shared ??= openRepository())).shell.decide({ command });

  test("has a sandbox that the probe finds too", async () => {
    expect([await probeSandbox(), (await open(AUTO)).shell.sandbox]).toEqual([
      { kind: "on" },
      { kind: "on" },
    ]);
  });

  test("is used from the first decision on, when it is only preferred", async () => {
    const { shell } = await open({ rung: "auto", sandbox: "preferred" });
    expect((await shell.decide({ command: "make" })).kind).toBe("allow");
  });

  test.each(lines`
    rm -r src missing
    ls | xargs wc -l; cat "$FILE"
    grep -r KEY .
    find src -name '*.ts' -delete
    git status && git add . && git commit -am x | tail -1
    git log --unheard-of
    trap 'rm -f made' EXIT; make
    rm -rf data lib/run.log node_modules packages/app/node_modules/.vite
    git clean -fdx; git commit --no-verify -m x; sh -c 'git stash'
    git add $(cat list) && node x.js
    source .venv/bin/activate && pytest
    cd "$DIR" && make
    pnpm build && cd dist && ls
  `)("runs %s", async (command) => {
    expect(await decide(command)).toMatchObject({ kind: "allow" });
  });

  test.each([
    ["echo $(if)", "not valid bash"],
    ["echo x > node_modules/a/index.js", "protected"],
    ["rm -rf node_modules/a/.git", "protected"],
    ["source x; cd ..", "outside the project"],
    ["source x; cat .env", "secret"],
    ['cd "$DIR" && cat ../.env', "secret"],
    ['cd "$DIR" && echo x > .git/config', "protected"],
    ["pnpm build && cd dist && cat ../../outside/secret.txt", "outside the project"],
  ])("asks about %s", async (command, reason) => {
    expect((await decide(command)).reasons.join()).toContain(reason);
  });

  test("asks about removing packages that the host protects", async () => {
    const { shell } = await open({ ...AUTO, protectedPaths: ["node_modules/patched"] });
    const kinds = ["patched", "other"].map((name) => kindOf(shell, `rm -r node_modules/${name}`));
    expect(await Promise.all(kinds)).toEqual(["ask", "allow"]);
  });

  test.each(["source x", 'cd "$DIR"; ls', "rm -rf node_modules"])(
    "no rule lifts %s on a lower rung",
    async (command) => {
      const allow = ["source *", "cd *", "rm *"];
      const { shell } = await open({ ...AUTO, rung: "assisted", allow });
      expect(await kindOf(shell, command)).toBe("ask");
    },
  );

  test("asks about a search that would reach a tracked secret, which is not hidden", async () => {
    const { shell, git } = await openRepository();
    expect((await ran(shell, "grep -r KEY .")).output).not.toMatch(LEAK);
    git("add", "-f", ".env");
    expect((await shell.decide({ command: "grep -r KEY ." })).kind).toBe("ask");
  });

  test("leaves a tracked secret to git, even when it has changed", async () => {
    const { shell, git, at } = await openRepository();
    git("add", "-f", ".env");
    fs.appendFileSync(at(".env"), "MORE=1\n");
    await ran(shell, "git add -A && git commit -qm next");
    expect(git("show", "HEAD:.env")).toBe("KEY=HUSH\nMORE=1\n");
  });

  test("lets a rater object, and unreadable text does not get around it", async () => {
    const { shell } = await openRepository({
      rater: async ({ command }) => (command === "touch a" ? "safe" : "unsafe"),
    });
    const results = await Promise.all(
      ["touch a", "touch b", "touch $b"].map((command) => shell.run({ command })),
    );
    expect(results.map(({ kind }) => kind)).toEqual(["exited", "refused", "refused"]);
  });

  test.each([
    ["auto", ["touch ruled", "touch other"], ["ask", "ask"]],
    ["assisted", [], ["allow", "ask"]],
  ])("on %s, what cannot be undone asks for that: %j", async (rung, asked, kinds) => {
    const [approve, onDecision] = [
      vi.fn(({ command }) => (command.startsWith("touch ") ? "once" : "deny")),
      vi.fn(),
    ];
    const { shell } = await openRepository({ rung, approve, onDecision, allow: ["touch ruled"] });
    // A file where the store's folder belongs stands in for a disk that takes nothing.
    fs.mkdirSync(stateFolder(shell.root), { recursive: true, mode: 0o700 });
    fs.writeFileSync(`${stateFolder(shell.root)}/copies`, "");
    const results = [await ran(shell, "touch ruled"), await ran(shell, "touch other")];
    const forUndo = approve.mock.calls.filter(([{ reasons }]) =>
      /could not be undone: .*not a directory/.test(reasons[0]),
    );
    expect(forUndo.map(([{ command }]) => command)).toEqual(asked);
    expect(onDecision.mock.calls.map(([{ kind }]) => kind)).toEqual(kinds);
    expect(results[0].notes[0]).toContain("This command cannot be undone");
  });

  test("acts as assisted when nothing is recorded", async () => {
    const { shell } = await openRepository({ record: false });
    const kinds = [
      await shell.decide({ command: "ls" }),
      await shell.decide({ command: "touch made" }),
    ];
    expect(kinds.map(({ kind }) => kind)).toEqual(["allow", "ask"]);
  });

  test.each([
    ["cat ../outside/secret.txt", false],
    ["cat .env", false],
    ["git config a.b c", false],
    ["echo \u0001", true],
  ])(
    "once approved, %s works, and the request says whether it is sandboxed",
    async (command, sandboxed) => {
      const approve = vi.fn(() => "once");
      const { shell } = await openRepository({ approve });
      expect(await shell.run({ command })).toMatchObject({ exitCode: 0, sandboxed });
      expect(approve.mock.calls).toEqual([[expect.objectContaining({ sandboxed })]]);
    },
  );

  test("leaves the sandbox unasked only for a rule or grant of that kind", async () => {
    const { shell, root } = await openRepository({
      allow: ["touch a"],
      allowUnsandboxed: ["touch b"],
    });
    expect((await shell.run({ command: "touch a", unsandboxed: true })).kind).toBe("refused");
    expect((await ran(shell, "touch b | tail", { unsandboxed: true })).sandboxed).toBe(false);
    expect((await ran(shell, "touch b")).sandboxed).toBe(true);
    await ran(shell, "git config a.b c", { approve: () => "always" });
    expect(await listGrants(root)).toEqual([{ rule: "git config a.b c", unsandboxed: true }]);
    expect(await ran(shell, "git config a.b c")).toMatchObject({ exitCode: 0, sandboxed: false });
  });

  test.each([
    ["cat .env", /hid these secrets.*"\.env".*unsandboxed/],
    ["touch .git/made", /likely cause.*unsandboxed/],
    ["cat < /dev/tcp/127.0.0.1/1", /loopback of its own/],
  ])("explains a failure of %s", async (script, note) => {
    const { shell, at } = await openRepository();
    fs.writeFileSync(at("script.sh"), script);
    expect((await ran(shell, "bash script.sh")).notes.join()).toMatch(note);
    expect((await ran(shell, "touch made")).notes).toEqual([]);
  });

  test("hides a secret that appears later, and ends a command at its timeout", async () => {
    const { shell, at } = await open(AUTO, {
      "a/b/": "",
      "script.sh": "echo up; cat a/b/.env; sleep 600",
    });
    await ran(shell, "sleep 0.1");
    await ran(shell, "true");
    fs.writeFileSync(at("a/b/.env"), "HUSH");
    const { kind, output } = await ranOutOfTime(shell, "bash script.sh", /denied|HUSH/);
    expect([kind, output]).toEqual(["timed-out", expect.stringMatching(/^up\n.*denied/)]);
  });
});
