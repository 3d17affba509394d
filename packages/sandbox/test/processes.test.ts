import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { hasOverlays, hasSandbox, link } from "@x/test-kit";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { open } from "./open.ts";

const until = (holds) => vi.waitUntil(holds, { timeout: 30_000 });

const ENTRY = new URL("../dist/index.js", import.meta.url).href;
/** The start of a program that takes `ENTRY` and a root. */
const OWN_SANDBOX = `const { createView, findOnPath, Sandbox } = await import(process.argv[1]);
  const view = createView({ root: process.argv[2], env: {} });
  const sandbox = new Sandbox(view, { findProgram: (name) => findOnPath(name, process.env.PATH.split(":")) });`;

/** The keeper is the child of this process, or the child's child, that has this scratch folder. */
function keeperOf(scratch) {
  const has = (pid, word) => fs.readFileSync(`/proc/${pid}/cmdline`, "utf8").includes(word);
  const children = (pid) =>
    fs.readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").split(" ").filter(Boolean);
  return Number(children(children(process.pid).find((pid) => has(pid, scratch)))[0]);
}

describe.runIf(hasSandbox())("a command", () => {
  test("gets its words and variables as they are, and none of the sandbox's own", async () => {
    const { sandbox, root } = open();
    const word = `a 'b' "c" $HOME \`d\`\n\\`;
    const argv = [
      "bash",
      "-c",
      'printf "%s|" "$@" "$A" ${!X_KIT*} $(id -u); readlink /proc/$$/fd/[3-9]; exit 7',
      "",
      word,
      "",
    ];
    const { ended } = await sandbox.start({ argv, cwd: root, env: { A: word } });
    const output = `${word}||${word}|${process.getuid?.()}|`;
    expect(await ended).toEqual({
      stoppedBy: undefined,
      exitCode: 7,
      output,
      leftProcesses: false,
    });
  });

  test("gets no descriptor that the host was started with", () => {
    const { root, outside } = open();
    const script = `${OWN_SANDBOX}
      const argv = ["/bin/sh", "-c", "echo started; cat /proc/self/fd/99/secret.txt"];
      console.log((await (await sandbox.start({ argv, cwd: "/", env: {} })).ended).output);`;
    const args = [
      "-c",
      'exec 99<"$0"; exec "$@"',
      outside,
      process.execPath,
      "--input-type=module",
      "-e",
      script,
      ENTRY,
      root,
    ];
    expect(execFileSync("bash", args, { encoding: "utf8" })).toMatch(/^started\ncat: /);
  });

  test("sees no other command's processes, and can have a terminal", async () => {
    const { start, output } = open();
    await start("sleep 600");
    expect(await output("ps -eo comm | grep -c sleep; script -qc tty /dev/null")).toMatch(
      /^0\n\/dev\/pts/,
    );
  });

  test("has no capabilities, and cannot get any in a namespace of its own", async () => {
    const script = "grep CapEff /proc/self/status; unshare -U true 2>/dev/null || echo refused";
    expect(await open().output(script)).toMatch(/^CapEff:\s0+\nrefused\n$/);
  });

  test("gets no variable that would lead it past the sandbox's proxy", async () => {
    const env = () => ({ ALL_PROXY: "socks5://a.test", npm_config_proxy: "http://a.test" });
    expect(await open({}, { env }).output("env")).not.toContain("a.test");
  });

  test("takes its processes with it, and says so", async () => {
    const { run, output } = open();
    const { leftProcesses } = await run(
      "setsid flock /tmp/lock sleep 600 >/dev/null 2>&1 & while flock -n /tmp/lock true; do :; done",
    );
    expect([leftProcesses, await output("flock -n /tmp/lock echo free")]).toEqual([true, "free\n"]);
  });

  test("that is stopped gets time to clean up, and no more", async () => {
    const stop = new AbortController();
    const script = "(trap 'echo cleaned' TERM; echo ready; while :; do :; done); true";
    const ending = await open().run(script, { signal: stop.signal, onOutput: () => stop.abort() });
    expect(ending).toMatchObject({ stoppedBy: "aborted", output: "ready\ncleaned\n" });
  });

  test("is stopped when it starts too many processes", async () => {
    const { run } = open({}, { maxProcesses: 10 });
    const ending = await run("for i in $(seq 30); do sleep 30 & done; wait");
    expect(ending.stoppedBy).toBe("process-limit");
  });

  test("is stopped when it takes the disk below the floor", async () => {
    const disk = Object.assign(fs.statfsSync("/"), { bsize: 1, bavail: 2_000 });
    const statfs = vi.spyOn(fs, "statfsSync").mockReturnValue(disk);
    onTestFinished(() => statfs.mockRestore());
    const { run } = open({}, { minFreeBytes: 1_000 });
    const onOutput = () => void (disk.bavail = 900);
    expect((await run("echo; sleep 30", { onOutput })).stoppedBy).toBe("disk-limit");
    // The disk is short now, and the command that cleans up must still run.
    expect((await run("sleep 0.2")).stoppedBy).toBe(undefined);
  });

  test("does not make a watcher think that a hidden file has changed", async () => {
    const { output, root } = open({ "work/app/.env": "HUSH" });
    const watch =
      'fs.watch("/dev/null", () => {}); fs.watch(".env", () => console.log("changed")); fs.writeFileSync("/dev/null", "a"); setTimeout(process.exit, 200)';
    const mounts = [{ kind: "hidden-file", path: `${root}/.env` }];
    expect(await output(`node -e '${watch}'; cat .env`, { mounts })).toMatch(/^cat: .*denied\n$/);
  });

  test.each(["../../../outside", "../certs"])(
    "does not start if a mount follows a link to %s",
    async (target) => {
      const files = {
        "work/app/sub/guarded": link(target),
        "work/app/certs/key": "HUSH",
        "outside/": "",
      };
      const { start, root } = open(files);
      const mounts = [{ kind: "read-only", path: `${root}/sub/guarded` }];
      await expect(start("touch ran", { mounts })).rejects.toMatchObject({ isRace: true });
      expect(fs.existsSync(`${root}/ran`)).toBe(false);
    },
  );

  test("does not start if only the source of a mount follows a link", async () => {
    const { start, root } = open({
      "work/app/a/": "",
      "work/app/b": link("certs"),
      "work/app/certs/key": "HUSH",
    });
    const mounts = [{ kind: "read-only", path: `${root}/a`, source: `${root}/b` }];
    await expect(start("cat a/key", { mounts })).rejects.toThrow("kept changing");
  });
});

describe.runIf(hasSandbox())("the keeper", () => {
  test("is started again if it dies, with scratch as it was", async () => {
    const { start, view, output } = open();
    await output("echo kept > /tmp/a");
    const job = await start("sleep 600");
    const keeper = keeperOf(view.scratch);
    process.kill(keeper, "SIGKILL");
    await until(() => !fs.existsSync(`/proc/${keeper}`));
    const next = await start("cat /tmp/a");
    expect([next.wasRestarted, (await next.ended).output, (await job.ended).stoppedBy]).toEqual([
      true,
      "kept\n",
      "restart",
    ]);
  });

  test("ends when it has been idle for long, and the next command notices nothing", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => void vi.useRealTimers());
    const { start, view, output } = open({ "go/pkg/mod/m": "" });
    const written = hasOverlays() ? "~/go/pkg/mod/m" : "/tmp/m";
    await output(`echo kept > ${written}`);
    const keeper = keeperOf(view.scratch);
    await vi.advanceTimersByTimeAsync(600_000);
    vi.useRealTimers();
    await until(() => !fs.existsSync(`/proc/${keeper}`));
    const next = await start(`cat ${written}; touch ${written}`);
    expect([next.wasRestarted, (await next.ended).output]).toEqual([false, "kept\n"]);
  });

  test("shows a reserved folder to the command that mounts it, and to no other", async () => {
    const { start, output, at } = open({ "repo/a": "MARK" });
    const job = await start("sleep 600", { reserve: [at("repo")] });
    expect(
      await output("cat ~/repo/a", { mounts: [{ kind: "read-only", path: at("repo") }] }),
    ).toBe("MARK");
    expect(await output("grep -rs MARK ~/repo /dev/backstage")).toBe("");
    job.stop("aborted");
    expect((await job.ended).stoppedBy).toBe("aborted");
  });

  test("follows no link that a command left in scratch when it starts again", async () => {
    const { output, at, outside } = open({ "later/repo/a": "" });
    await output(`ln -s ${outside} ~/later`);
    const mounts = [{ kind: "read-only", path: at("later/repo") }];
    expect(await output("ls ~/later", { mounts })).toBe("repo\n");
  });

  test.each(["await sandbox.close()", "process.exit()"])("leaves no process at %s", async (end) => {
    const { root } = open();
    const script = `${OWN_SANDBOX}
      await (await sandbox.start({ argv: ["/bin/true"], cwd: view.root, env: {} })).ended; ${end}`;
    execFileSync(process.execPath, ["--input-type=module", "-e", script, ENTRY, root]);
    // Only the processes of this sandbox have the root as a mount.
    const find = `grep -lsF ' ${root} ' /proc/[0-9]*/mountinfo; true`;
    const left = () => String(execFileSync("sh", ["-c", find]));
    await expect.poll(left, { timeout: 30_000 }).toBe("");
  });

  test("dies with its host, whose scratch the next sandbox sweeps", async () => {
    const { root, output } = open();
    const script = `${OWN_SANDBOX}
      const argv = ["/bin/sh", "-c", "exec flock lock sh -c 'echo; sleep 600'"];
      await sandbox.start({ argv, cwd: view.root, env: {}, onOutput: () => console.log(view.scratch) });`;
    const host = spawn(process.execPath, ["--input-type=module", "-e", script, ENTRY, root]);
    onTestFinished(() => void host.kill());
    const scratch = String(await once(host.stdout, "data")).trim();
    await open().output(":");
    expect(fs.existsSync(scratch)).toBe(true);
    host.kill("SIGKILL");
    await once(host, "exit");
    expect(await output("flock -w 20 lock echo free")).toBe("free\n");
    await until(() => !fs.existsSync(scratch));
  });
});
