import { spawn } from "node:child_process";
import fs from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { isAlive, kindOf, LEAK, open, ran, ranOutOfTime } from "./setup.ts";

const { shell, reopen, root, at, env, text } = await open({ rung: "bypass" });
const gone = (pid: string) => vi.waitUntil(() => !isAlive(pid), { timeout: 10_000 });

describe("output", () => {
  test("keeps the order of both streams, which open by name", async () => {
    const result = await shell.run({
      command: "echo a; echo b >&2; echo c >/dev/stdout; echo d >/dev/stderr; cat; exit 3",
    });
    expect(result).toEqual({
      kind: "exited",
      exitCode: 3,
      output: "a\nb\nc\nd\n",
      sandboxed: false,
      notes: [],
    });
  });

  test("of commands that run at once never mixes or loses its end", async () => {
    const results = await Promise.all(
      Array.from({ length: 40 }, (_, n) => ran(shell, `seq 15000; echo end${n}`)),
    );
    expect(results.map(({ output }) => output.slice(output.indexOf("15000")))).toEqual(
      results.map((_, n) => `15000\nend${n}\n`),
    );
  });

  test("is cut between characters, while the stream gets all of it", async () => {
    let streamed = "";
    const onOutput = (chunk) => void (streamed += chunk);
    const { output } = await ran(shell, "printf x; yes € | head -c 2000000; echo z", { onOutput });
    expect(streamed).toBe(`x${"€\n".repeat(500_000)}z\n`);
    expect(output).toMatch(/^x[€\n]+\[\.\.\. about \d+ bytes omitted \.\.\.\][€\n]+z\n$/);
    expect(Buffer.byteLength(output)).toBeLessThan(100_100);
  });

  test.each([
    () => {
      throw new Error("closed");
    },
    () => Promise.reject(new Error("closed")),
  ])("that cannot be delivered ends the command and rejects (%#)", async (onOutput) => {
    await expect(shell.run({ command: "echo a; sleep 20", onOutput })).rejects.toThrow("closed");
  });
});

describe("processes", () => {
  test("a timeout ends a child that ignores SIGTERM, and keeps the output", async () => {
    const result = await ranOutOfTime(shell, "trap '' TERM; sleep 600 & echo $!; wait", /\n/);
    expect([result.kind, result.output]).toEqual(["timed-out", expect.stringMatching(/^\d+\n$/)]);
    await gone(result.output);
  });

  test("an abort ends the group, and one that came first starts nothing", async () => {
    const stop = new AbortController();
    const result = await ran(shell, "sleep 600 & echo $!; wait", {
      signal: stop.signal,
      onOutput: () => stop.abort(),
    });
    expect(result.kind).toBe("aborted");
    await gone(result.output);
    await ran(shell, "touch made", { signal: stop.signal });
    expect(fs.existsSync(at("made"))).toBe(false);
  });

  test("a child that is told to stop gets its time to clean up, though bash has gone", async () => {
    const stop = new AbortController();
    const child = "trap 'sleep 0.15; echo cleaned; exit' TERM; echo ready; while :; do :; done";
    const { output } = await ran(shell, `(${child}); true`, {
      signal: stop.signal,
      onOutput: () => stop.abort(),
    });
    expect(output).toContain("cleaned");
  });

  test("a background child neither holds the call nor outlives it", async () => {
    const { output, notes } = await ran(shell, "sleep 600 & echo $!");
    expect(notes).toEqual([expect.stringContaining("Background")]);
    await gone(output);
  });

  test("a killed host takes its command with it", async () => {
    const script = `const { createShellBoundary } = await import(process.argv[1]);
      const shell = await createShellBoundary({ root: process.argv[2], rung: "bypass" });
      await shell.run({ command: "sleep 60 & echo $! > pid; wait" });`;
    const entry = new URL("../dist/index.js", import.meta.url).href;
    const host = spawn(process.execPath, ["--input-type=module", "-e", script, entry, root]);
    await vi.waitUntil(() => fs.existsSync(at("pid")) && text("pid"), { timeout: 20_000 });
    expect(isAlive(text("pid"))).toBe(true);
    host.kill("SIGKILL");
    await gone(text("pid"));
  });

  test("death by a signal has the shell's usual code", async () => {
    expect(await ran(shell, "kill -KILL $$")).toMatchObject({ kind: "exited", exitCode: 137 });
  });

  test.each(["echo a\0b", `echo ${"a".repeat(140_000)}`])(
    "text that no process can take is refused (%#)",
    async (command) => {
      expect(await shell.run({ command, approve: () => "once" })).toEqual({
        kind: "refused",
        message: expect.stringContaining("131,000"),
      });
    },
  );

  test.each([0, -1, Number.NaN, 2 ** 31])("a timeout of %s is an error", (timeoutMs) =>
    expect(shell.run({ command: "true", timeoutMs })).rejects.toThrow("timeoutMs"),
  );
});

test("credentials and start-up hooks stay behind, unless passEnv names the credential", async () => {
  fs.writeFileSync(at("hook"), "echo HUSH");
  const withheld = [
    "NPM_TOKEN",
    "AWS_ACCESS_KEY_ID",
    "PGPASSWORD",
    "npm_config__auth",
    "SSHPASS",
    "DB_PW",
    "OSS_ACCESSKEY",
    "CDPATH",
    "GIT_DIR",
  ];
  const more = {
    ...Object.fromEntries(withheld.map((name) => [name, "HUSH"])),
    DATABASE_URL: "postgres://user:HUSH@localhost/db",
    STORE: "Password=HUSH;Server=db",
    JAVA_OPTS: "-Xmx1g -Ddb.password=HUSH",
    OTEL_EXPORTER_OTLP_HEADERS: "Authorization=Bearer HUSH",
    CUSTOM_HEADERS: "x-api-key: HUSH",
    ALERTS: "https://hooks.slack.com/services/HUSH",
    GH: `ghp_${"HUSH".repeat(9)}`,
    MODEL: `sk-${"HUSH".repeat(9)}`,
    BUILD_OPTS: "--max-tokens=5 --sort-key=name",
    BASH_ENV: at("hook"),
    "BASH_FUNC_env%%": "() { echo HUSH; }",
    PATH: `.:HUSH:${env.PATH}`,
    MY_TOKEN: "passed",
    GIT_AUTHOR_NAME: "kept",
  };
  const { output } = await ran(
    await reopen({ env: { ...env, ...more }, passEnv: ["MY_TOKEN"] }),
    "env",
  );
  expect(output).not.toMatch(LEAK);
  expect(output.split("\n")).toEqual(
    expect.arrayContaining([
      "MY_TOKEN=passed",
      "GIT_AUTHOR_NAME=kept",
      `BUILD_OPTS=${more.BUILD_OPTS}`,
    ]),
  );
});

test("a passEnv that is not a list is an error, since it would pass any part of the name", () =>
  expect(reopen({ passEnv: "MY_TOKEN" })).rejects.toThrow("passEnv"));

describe("git that runs as read-only", async () => {
  const repo = await open(
    { secretPaths: ["my notes/"] },
    { ".ENV.local": "HUSH\n", "my notes/a": "HUSH\n", ".env.example": "shown\n" },
  );
  repo.commitAll();

  test("prints no committed secret", async () => {
    const { output } = await ran(repo.shell, "git log -p");
    expect([LEAK.test(output), output.includes("+shown")]).toEqual([false, true]);
    expect(repo.git("log", "-p")).toMatch(LEAK);
  });

  test("asks before it prints a file by its hash, or searches a tracked secret", async () => {
    const show = (name) => `git show ${repo.git("rev-parse", "--short", name)}`;
    const commands = [show("HEAD"), show("HEAD:.ENV.local"), "git grep H", "git grep H main"];
    const kinds = await Promise.all(commands.map((command) => kindOf(repo.shell, command)));
    expect(kinds).toEqual(["allow", "ask", "ask", "ask"]);
  });

  test("asks before it compares folders in which a secret goes by another path", async () => {
    const options = { secretPaths: ["conf/prod/db.yml"], allow: ["git diff *"] };
    const plain = await open(options, { "conf/prod/db.yml": "HUSH\n", "a/x": "", "b/x": "" });
    const kinds = (...commands) => Promise.all(commands.map((each) => kindOf(plain.shell, each)));
    expect(await kinds("git diff a b", "cd conf && git diff ../a .")).toEqual(["allow", "ask"]);
    plain.commitAll();
    expect(
      await kinds(
        "git diff HEAD:a HEAD:b; git diff a conf",
        "git diff HEAD:a HEAD:conf",
        "git diff --no-index $PWD/a $PWD/conf",
      ),
    ).toEqual(["allow", "ask", "ask"]);
  });

  test("starts no file system monitor", async () => {
    repo.git("config", "core.fsmonitor", "touch made; false");
    await ran(repo.shell, "git status");
    expect(fs.existsSync(repo.at("made"))).toBe(false);
  });
});
