import fs from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { open, ran } from "./setup.ts";

const never = () => new Promise<never>(() => {});

describe("creation", () => {
  test.each([
    [{ allow: ["pnpm test*"] }, /last word/],
    [{ allow: ["git * --force"] }, /last word/],
    [{ allow: ["*"] }, /last word/],
    [{ allow: ["a && b"] }, /one simple command/],
    [{ allow: ["a > b"] }, /redirect/],
    [{ deny: [""] }, /one simple command/],
    [{ deny: ["rm $HOME"] }, /expansion/],
    [{ deny: "rm *" }, /list of rules/],
    [{ rung: "yolo" }, /Choose from: manual/],
    [{ sandbox: true }, /Choose from: off/],
    [{ root: "" }, /not an existing directory/],
  ])("rejects %j", (options, message) => expect(open(options)).rejects.toThrow(message));

  test("a required sandbox that cannot start fails with the cure, and a preferred one says why", async () => {
    const { reopen, outside } = await open();
    const env = { PATH: outside };
    await expect(reopen({ env, sandbox: "required" })).rejects.toThrow(/Install|container/);
    const shell = await reopen({ env, sandbox: "preferred", rung: "auto" });
    expect(shell.sandbox).toMatchObject({ kind: "off", cure: expect.any(String) });
    expect((await shell.decide({ command: "make" })).kind).toBe("ask");
  });

  test("the rung can change, and bypass turns a preferred sandbox off", async () => {
    const { shell } = await open({ sandbox: "preferred" });
    shell.setRung("bypass");
    expect([shell.rung, shell.sandbox]).toEqual([
      "bypass",
      { kind: "off", reason: expect.stringContaining("bypass") },
    ]);
    expect(await shell.decide({ command: "make" })).toEqual({
      kind: "allow",
      reasons: [],
      readOnly: false,
      sandboxed: false,
    });
  });
});

describe("asking", () => {
  test("with nobody to ask, the refusal names the rule that would allow it", async () => {
    const { shell, at } = await open();
    const result = await shell.run({ command: "touch made" });
    expect(result).toEqual({
      kind: "refused",
      message: expect.stringContaining('with "touch made" among the allow rules'),
    });
    expect(fs.existsSync(at("made"))).toBe(false);
  });

  test.each([
    ["once", "exited"],
    ["deny", "refused"],
    [true, "refused"],
  ])("the answer %s leads to %s, and is recorded once", async (answer, kind) => {
    const [onDecision, approve] = [vi.fn(), vi.fn(() => answer as "once")];
    const { shell, at } = await open({ onDecision, approve: () => "deny" });
    expect((await shell.run({ command: "touch made", cwd: "inner", approve })).kind).toBe(kind);
    const asked = { command: "touch made", cwd: at("packages/app"), reasons: [expect.any(String)] };
    expect(approve.mock.calls).toEqual([
      [{ ...asked, kind: "command", sandboxed: false, grants: ["touch made"] }],
    ]);
    expect(onDecision.mock.calls).toEqual([
      [{ ...asked, kind: "ask", answer: answer === "once" ? "once" : "deny" }],
    ]);
    expect(fs.existsSync(at("packages/app/made"))).toBe(kind === "exited");
  });

  test.each([
    ["deny", /^The user declined to run this command\. "/],
    [{ answer: "deny", note: "use pnpm" }, /^The user declined .* Their note: "use pnpm"\./],
    ["dismissed", /^Approval was needed .* without an answer/],
    [undefined, /without an answer/],
    [null, /without an answer/],
    [{ answer: "once" }, /without an answer/],
  ])(
    "after the reply %j the model hears who refused, why, and the rule",
    async (reply, opening) => {
      const { shell } = await open({ approve: () => reply });
      const { reasons } = await shell.decide({ command: "touch made" });
      const { message } = await shell.run({ command: "touch made" });
      expect(message).toMatch(opening);
      expect(message).toContain(`${reasons[0]} It would run unasked with "touch made"`);
    },
  );

  test("a command does not run if its decision cannot be recorded", async () => {
    const { shell, at } = await open({
      rung: "bypass",
      onDecision: () => Promise.reject(new Error("full")),
    });
    await expect(shell.run({ command: "touch made" })).rejects.toThrow("full");
    expect(fs.existsSync(at("made"))).toBe(false);
  });

  test("a decision is recorded even when the question fails", async () => {
    const onDecision = vi.fn();
    const { shell } = await open({
      onDecision,
      approve: () => Promise.reject(new Error("no terminal")),
    });
    await expect(shell.run({ command: "touch made" })).rejects.toThrow("no terminal");
    expect(onDecision.mock.calls).toEqual([[expect.objectContaining({ kind: "ask" })]]);
  });

  test("a working directory that becomes a link to another during the question stops it", async () => {
    const { shell, at } = await open();
    const approve = ({ command }) => {
      if (command !== "touch made") return "deny";
      fs.renameSync(at("src"), at("old"));
      fs.symlinkSync("packages/app", at("src"));
      return "once";
    };
    const { kind } = await shell.run({ command: "touch made", cwd: "src", approve });
    expect([kind, fs.existsSync(at("packages/app/made"))]).toEqual(["refused", false]);
  });

  test("a line that stops being read-only during the question does not run unrecorded", async () => {
    const { reopen, at, env } = await open();
    const shell = await reopen({ env: { ...env, PATH: `${at("src")}:${env.PATH}` } });
    const approve = ({ command }) => {
      fs.writeFileSync(at("src/cat"), "touch made", { mode: 0o755 });
      return command.startsWith("cat ") ? "once" : "deny";
    };
    const { kind } = await shell.run({ command: "cat ../outside/secret.txt", approve });
    expect([kind, fs.existsSync(at("made"))]).toEqual(["refused", false]);
  });

  test("an abort ends the wait for an answer", async () => {
    const { shell } = await open({ approve: never });
    expect((await shell.run({ command: "touch made", signal: AbortSignal.timeout(20) })).kind).toBe(
      "aborted",
    );
  });

  test.each([{ command: "touch made", cwd: "inner" }, { command: "touch inner/made" }])(
    "a link that is swapped during the question stops %j",
    async (request) => {
      const { shell, at, outside } = await open();
      const swap = async () => {
        fs.rmSync(at("inner"));
        fs.symlinkSync(outside, at("inner"));
        return "once";
      };
      expect(await shell.run({ ...request, approve: swap })).toEqual({
        kind: "refused",
        message: expect.stringContaining("changed"),
      });
    },
  );
});

describe("the rater", () => {
  test.each([
    ["safe", async () => "safe", "exited"],
    ["unsafe", async () => "unsafe", "refused"],
    ["nonsense", async () => "yes", "refused"],
    ["a failure", () => Promise.reject(new Error("down")), "refused"],
  ])("answering %s", async (_, rater, kind) => {
    expect((await (await open({ rater })).shell.run({ command: "touch made" })).kind).toBe(kind);
  });

  test("is not safe when it never answers", async () => {
    const rater = vi.fn(never);
    const { shell } = await open({ rater });
    await ran(shell, "true");
    vi.useFakeTimers();
    const result = shell.run({ command: "touch made" });
    await vi.waitUntil(() => rater.mock.calls.length > 0, 60_000);
    await vi.runAllTimersAsync();
    vi.useRealTimers();
    expect(await result).toMatchObject({ message: expect.stringContaining("no answer") });
  });

  test("never sees what always asks, is unknowable, leaves the sandbox, or is on a lower rung", async () => {
    const rater = vi.fn(async () => "safe");
    const { shell } = await open({ rater });
    for (const command of ["touch out/made", "cat .env", 'touch "$x"'])
      await shell.run({ command });
    await shell.run({ command: "touch made", unsandboxed: true });
    await shell.decide({ command: "touch made" });
    shell.setRung("write");
    await shell.run({ command: "touch made" });
    expect(rater).not.toHaveBeenCalled();
  });
});
