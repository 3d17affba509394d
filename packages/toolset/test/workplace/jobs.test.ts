import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { hasSandbox } from "@x/test-kit";
import { describe, expect, test, vi } from "vitest";
import { refused } from "../open.ts";
import { openWorkplace } from "./open.ts";

const until = (holds) => vi.waitUntil(holds, { timeout: 30_000 });
const after = (file, then) => `until [ -e ${file} ]; do sleep 0.02; done; ${then}`;
const MODES = hasSandbox() ? ["required", "off"] : ["off"];

describe.each(MODES)("with the sandbox %s, a job", (sandbox) => {
  test("gives its output once, and its end to the next command", async () => {
    const { job, bash, text, tools } = await openWorkplace({}, { sandbox });
    const first = await job(`echo one; ${after("go", "echo two; exit 3")}`);
    expect(first).toEqual({ ok: true, text: expect.stringContaining("[Job 1 is running]") });
    expect(await text("job", {})).toMatch(/^Job 1 is running: echo one/);
    const { text: during } = await bash("touch go");
    await until(() => tools.shell.jobs.list()[0]?.state === "exited");
    expect(during + (await bash("true")).text).toContain("[Job 1 ended with exit code 3.]");
    expect((await bash("true")).text).toBe("[Exit code 0]");
    const all = first.text + (await text("job", { id: 1 }));
    expect(all.match(/one|two|exit code 3/g)).toEqual(["one", "two", "exit code 3"]);
  });

  test.each(["job", "close"])("and its children are ended by %s", async (how) => {
    const { job, tools, project, bash } = await openWorkplace({}, { sandbox });
    await job("flock lock sh -c 'touch up; sleep 600'; true");
    await until(() => fs.existsSync(project.at("up")));
    await (how === "job" ? tools.call("job", { id: 1, stop: true }) : tools.close());
    expect([tools.shell.jobs.list()[0]?.state, (await bash("flock -w 20 lock true")).ok]).toEqual([
      "stopped",
      true,
    ]);
  });

  test("tells Python not to hold its output back", async () => {
    const { job, project } = await openWorkplace({}, { sandbox, env: { PATH: process.env.PATH } });
    await job("echo $PYTHONUNBUFFERED > a; mv a b");
    await until(() => fs.existsSync(project.at("b")));
    expect(fs.readFileSync(project.at("b"), "utf8")).toBe("1\n");
  });

  test("is what a stray & is pointed to", async () => {
    const { bash } = await openWorkplace({}, { sandbox });
    expect((await bash("sleep 600 >/dev/null 2>&1 &")).text).toContain("background: true");
  });

  test("does not keep its host alive", async () => {
    const { project } = await openWorkplace({}, { sandbox });
    const script = `const { createToolset } = await import(process.argv[1]);
      const tools = await createToolset({ root: process.argv[2], rung: "bypass", sandbox: "${sandbox}" });
      console.log((await tools.call("bash", { command: "echo; sleep 600", background: true })).ok);`;
    const args = [
      "--input-type=module",
      "-e",
      script,
      new URL("../../dist/index.js", import.meta.url).href,
      project.root,
    ];
    expect(spawnSync(process.execPath, args, { encoding: "utf8", timeout: 60_000 })).toMatchObject({
      status: 0,
      stdout: "true\n",
    });
  });
});

test("close ends a command that is running, and one that waits for an answer", async () => {
  const approve = vi.fn(() => new Promise(() => {}));
  const { bash, tools, project } = await openWorkplace(
    {},
    { sandbox: "off", rung: "write", allow: ["touch up", "sleep 600"], approve },
  );
  const running = bash("touch up; sleep 600");
  const waiting = tools.shell.run({ command: "touch asked" });
  await until(() => fs.existsSync(project.at("up")) && approve.mock.calls.length > 0);
  await tools.close();
  expect([await running, (await waiting).kind]).toEqual([refused("Stopped"), "aborted"]);
});

test("jobs are bounded in number and in output, and a wrong id gets the list", async () => {
  const { job, tools } = await openWorkplace({}, { sandbox: "off" });
  const start = () => tools.shell.jobs.start({ command: "echo; sleep 600" });
  const kinds = (await Promise.all(Array.from({ length: 11 }, start))).map(({ kind }) => kind);
  expect(kinds.filter((kind) => kind === "job")).toHaveLength(10);
  expect(await tools.call("job", { id: 99 })).toEqual(refused("Job 10 is running"));
  await tools.shell.jobs.stopAll();
  await job(`echo; ${after("go", "seq 1000000")}`);
  await tools.call("write", { file_path: "go", content: "" });
  await until(() => tools.shell.jobs.list().at(-1)?.state === "exited");
  const output = (await tools.shell.jobs.read(11))?.output;
  expect([output?.length, output?.endsWith("1000000\n")]).toEqual([
    expect.closeTo(100_000, -3),
    true,
  ]);
});

describe.runIf(hasSandbox())("in the sandbox", () => {
  test("a job serves later commands, and read sees what they leave in /tmp", async () => {
    const { job, bash, text } = await openWorkplace();
    await job(`node -e 'http.createServer((_, response) => response.end("served")).listen(8123)'`);
    await bash(
      "curl -s --retry 30 --retry-delay 1 --retry-connrefused -o /tmp/page localhost:8123",
    );
    expect(await text("read", { file_path: "/tmp/page" })).toBe("1\tserved");
  });

  test("the next command says which limit stopped a job", async () => {
    const { job, bash, project, tools } = await openWorkplace({}, { maxProcesses: 5 });
    await job(`echo; ${after("go", "for n in 1 2 3 4 5 6; do sleep 600 & done; wait")}`);
    fs.writeFileSync(project.at("go"), "");
    await until(() => tools.shell.jobs.list()[0]?.state === "stopped");
    expect((await bash("true")).text).toMatch(/Job 1 was stopped\..*too many processes/);
  });

  test("a job cannot write .git, although its line holds git", async () => {
    const { job, project, tools } = await openWorkplace({ a: "" });
    spawnSync("git", ["init", "-q"], { cwd: project.root });
    await job("git add a; touch .git/made");
    await until(() => tools.shell.jobs.list()[0]?.state === "exited");
    expect(["index", "made"].filter((name) => fs.existsSync(project.at(`.git/${name}`)))).toEqual(
      [],
    );
  });

  test.each([
    ["appears", {}],
    ["is saved again", { ".env": "old" }],
  ])("a job is stopped when a secret %s, and what it read is withheld", async (_, files) => {
    const { job, project, text } = await openWorkplace(files);
    await job("while :; do grep -s HUSH .env && touch seen; sleep 0.02; done");
    fs.writeFileSync(project.at("new"), "HUSH");
    fs.renameSync(project.at("new"), project.at(".env"));
    spawnSync("sh", ["-c", `timeout 20 sh -c '${after("seen", ":")}'`], { cwd: project.root });
    expect(await text("job", { id: 1 })).toMatch(/^\[Job 1 was stopped\]\n\[".env" appeared/);
  });

  test("a job is stopped without any call when a repository appears", async () => {
    const { job, project, tools } = await openWorkplace();
    await job("echo; sleep 600");
    fs.mkdirSync(project.at(".git"));
    await until(() => tools.shell.jobs.list()[0]?.state === "stopped");
    expect((await tools.call("bash", { command: "true" })).text).toContain('".git" appeared');
  });

  test("a hidden secret is named once, although commands succeed", async () => {
    const { bash } = await openWorkplace({ ".env": "HUSH" });
    const texts = [(await bash("touch a")).text, (await bash("touch b")).text];
    expect(texts.map((text) => text.includes('".env"'))).toEqual([true, false]);
  });

  test("an allowed root is shown without its secrets, and cannot be written", async () => {
    const { bash } = await openWorkplace(
      { "../lib/a": "shown", "../lib/b/.env": "HUSH" },
      { allowedRoots: ["../lib"] },
    );
    expect((await bash("cd ../lib; cat a b/.env; touch c")).text).toMatch(
      /^showncat: .*denied\n.*Read-only/,
    );
  });

  test("a line that only reads cannot be made to write by what an earlier one left in scratch", async () => {
    const { bash } = await openWorkplace();
    const root = /^(?:\S+ ){4}\S+\/project (\w+)/gm;
    const { text } = await bash("cat /proc/self/mountinfo");
    expect([...text.matchAll(root)].at(-1)?.[1]).toBe("ro");
  });

  test("no secret is uncovered while a job swaps a guarded folder for a link", async () => {
    const { job, project, tools } = await openWorkplace(
      { "certs/a.pem": "HUSH" },
      { protectedPaths: ["a/guarded/"] },
    );
    const swap = `fs.mkdirSync("d/guarded", { recursive: true }); fs.mkdirSync("l"); fs.symlinkSync("../certs", "l/guarded");
      for (;;) for (const name of ["d", "l"]) { fs.renameSync(name, "a"); Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1); fs.renameSync("a", name); }`;
    fs.writeFileSync(project.at("swap.cjs"), `const fs = require("fs"); ${swap}`);
    await job("node swap.cjs");
    let all = "";
    for (let turn = 0; turn < 30; turn++) {
      const result = await tools.shell.run({ command: "cat */guarded/a.pem certs/a.pem" });
      all += JSON.stringify(result);
    }
    expect([all.includes("HUSH"), all.includes("denied")]).toEqual([false, true]);
  });
});
