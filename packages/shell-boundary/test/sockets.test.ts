// Every socket here is the test's own, in its scratch folder.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { hasSandbox } from "@x/test-kit";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { LEAK, open, ran } from "./setup.ts";

const FILES = {
  "serve.cjs": `const [, , address, word] = process.argv;
    require("fs").rmSync(address, { force: true });
    require("net").createServer((socket) => socket.end(word)).listen(address, () => console.log("up"));`,
  "call.cjs": `for (const address of require("./addresses.json"))
    require("net").connect(address).on("error", ({ code }) => console.log(code)).pipe(process.stdout, { end: false });`,
  "run/": "",
  "node_modules/": "",
};

async function openWithSockets() {
  const box = await open(
    { rung: "auto", sandbox: "required", allowedRoots: ["../outside"] },
    FILES,
  );
  onTestFinished(() => box.shell.close());
  const listen = async (address: string, wrapper: string[] = []) => {
    const [program, ...args] = [...wrapper, process.execPath, "serve.cjs", address, "OUTSIDE"];
    const server = spawn(program, args, { cwd: box.root });
    onTestFinished(() => void server.kill("SIGKILL"));
    await once(server.stdout, "data");
    return server;
  };
  const call = (...addresses: string[]) => {
    fs.writeFileSync(box.at("addresses.json"), JSON.stringify(addresses));
    return ran(box.shell, "node call.cjs");
  };
  const startJob = async (address: string) => {
    const job = await box.shell.jobs.start({ command: `node serve.cjs ${address} inside` });
    let { output } = job;
    await vi.waitUntil(async () => (output += (await box.shell.jobs.read(job.id)).output), 60_000);
    expect(output).toBe("up\n");
  };
  return { ...box, listen, call, startJob };
}

describe.runIf(hasSandbox())("a socket in the project or an allowed root", () => {
  test("is out of reach while a program of the host, or a container, listens on it", async () => {
    const { listen, call, at, root } = await openWithSockets();
    const container = "bwrap --dev-bind / / --unshare-net --die-with-parent --bind".split(" ");
    const whole = ["run/whole", "node_modules/daemon", "../outside/allowed"];
    await Promise.all([
      ...whole.map((name) => listen(at(name))),
      listen("run/relative"),
      listen("/mnt/run/contained", [...container, root, "/mnt"]),
    ]);
    const { output, notes } = await call(...whole, "run/relative", "run/contained");
    expect(output).not.toMatch(LEAK);
    expect(notes.join()).toContain('"run/whole"');
    const onHost = spawnSync(process.execPath, ["call.cjs"], { cwd: root, encoding: "utf8" });
    expect(onHost.stdout).toBe("OUTSIDE".repeat(5));
  });

  test("is out of reach if it was renamed once bound, as ssh does with its own", async () => {
    const { listen, call, at } = await openWithSockets();
    await listen(at("run/control.tmp"));
    fs.renameSync(at("run/control.tmp"), at("run/control"));
    const { output, notes } = await call("run/control");
    expect([LEAK.test(output), notes.join()]).toEqual([false, expect.stringContaining("control")]);
  });

  test("can be replaced once it is stale, and then serves later commands", async () => {
    const { listen, call, at, startJob } = await openWithSockets();
    // The host still has a socket of that name elsewhere, as a second database would.
    const [server] = await Promise.all([listen(at("run/db")), listen(at("../db"))]);
    expect((await call("run/db")).output).not.toMatch(LEAK);
    server.kill("SIGKILL");
    await once(server, "exit");
    await startJob("run/db");
    expect((await call("run/db")).output).toBe("inside");
  });

  test("stops a job that was running when the host began to listen", async () => {
    const { shell, listen, at, startJob } = await openWithSockets();
    await startJob("run/own");
    await listen(at("run/late"));
    const { state, notes } = await shell.jobs.read(1);
    expect([state, notes.join()]).toEqual(["stopped", expect.stringContaining('"run/late"')]);
  });
});
