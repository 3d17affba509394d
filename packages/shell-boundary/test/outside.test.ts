// What the sandbox makes of paths beyond the root.
import fs from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
import { hasSandbox } from "@x/test-kit";
import { describe, expect, onTestFinished, test } from "vitest";
import { kindOf, lines, open, ran } from "./setup.ts";

const NEW = `/tmp/never-made-${process.pid}`;

describe.runIf(hasSandbox())("with the sandbox on", async () => {
  // The body of a skipped suite still runs.
  if (!hasSandbox()) return;
  const allow = ["node *", "mkdir *", "cp *", "echo *", "make *"];
  const { shell, reopen, parent } = await open({ sandbox: "required", allow });
  const unsandboxed = await reopen({ sandbox: "off" });

  test.each(lines`
    make test > NEW 2>&1; tail NEW
    mkdir -p NEW/a && cd NEW/a && cp ../x y
    cd /tmp && ls
    cat /etc/os-release; ls /usr/bin
    grep -r EOF /usr/lib/os-release
    head -c 4 /dev/urandom /proc/cpuinfo
    cat /proc/self/status /proc/self/cgroup
    mkdir /varNEW && cd /varNEW && echo x > y
    echo x > /dev/shm/never-made
    node x.js /api/users --base /
  `)("%s runs, and asks with it off", async (line) => {
    const command = line.replaceAll("NEW", NEW);
    expect(await shell.decide({ command })).toMatchObject({ kind: "allow", sandboxed: true });
    expect(await kindOf(unsandboxed, command)).toBe("ask");
  });

  test.each(lines`
    cd /usr && ls
    cd /no-such-top
    echo x > /usr/made
    echo x > /no-such-top
    echo x >> ~/.bashrc
    cat ~/missing
    cp README.md ../missing
    cp README.md PARENT/missing
    cat /etc/missing/../../root/x
    ls /
    cat /proc/self/environ
    cat /proc/self/cwd/.env
    cd /tmp && cat ../root/x
  `)("%s asks to leave it", async (line) => {
    const command = line.replace("PARENT", parent);
    expect(await shell.decide({ command })).toMatchObject({ kind: "ask", sandboxed: false });
  });

  test("a path in /tmp that only the host has asks, until the sandbox has one too", async () => {
    const folder = fs.mkdtempSync("/tmp/host-");
    onTestFinished(() => fs.rmSync(folder, { recursive: true }));
    expect(await kindOf(shell, `cat ${folder}/a`)).toBe("ask");
    await ran(shell, `node -e 'fs.mkdirSync("/t" + "mp/${path.basename(folder)}")'`);
    expect(await kindOf(shell, `cat ${folder}/a`)).toBe("allow");
  });

  test("globs and links in /tmp are judged as the command will find them", async () => {
    const script = `fs.symlinkSync("${parent}/outside/secret.txt", "${NEW}-link.txt")`;
    await ran(shell, `node -e '${script}'`);
    expect([
      await kindOf(shell, `cat ${NEW}-l*.txt`),
      await kindOf(shell, `cat ${NEW}-x*`),
    ]).toEqual(["ask", "allow"]);
  });

  test("a glob in /tmp matches what the sandbox has there, even before it has started", async () => {
    const folder = fs.mkdtempSync("/tmp/host-");
    onTestFinished(() => fs.rmSync(folder, { recursive: true }));
    const fresh = await reopen();
    expect([
      await kindOf(fresh, `ls ${folder}*`),
      await kindOf(fresh, `ls ${folder}/*`),
      await kindOf(fresh, `cat ${parent.replace(/.(?=\/[^/]+$)/, "?")}/project/.e*`),
    ]).toEqual(["allow", "ask", "ask"]);
  });

  test("/var/tmp is scratch too", async () => {
    await ran(shell, `echo kept > /var${NEW}`);
    expect([
      (await ran(shell, `cat /var${NEW}`)).output,
      await text(shell.openScratchFile(`/var${NEW}`)),
      fs.existsSync(`/var${NEW}`),
    ]).toEqual(["kept\n", "kept\n", false]);
  });

  test("a cwd that a command made in /tmp asks like any outside one, and runs inside", async () => {
    const cwd = `${NEW}-folder`;
    await ran(shell, `mkdir ${cwd}`);
    const { kind, reasons } = await shell.decide({ command: "pwd", cwd });
    expect([kind, reasons.join()]).toEqual(["ask", expect.stringContaining('"cd"')]);
    const approve = ({ command, sandboxed }) => (command === "pwd" && sandboxed ? "once" : "deny");
    expect((await ran(shell, "pwd", { cwd, approve })).output).toBe(`${cwd}\n`);
    expect((await shell.decide({ command: "gh pr list", cwd })).kind).toBe("deny");
  });

  test("a line that leaves the sandbox has no /tmp of its own", async () => {
    const granted = await reopen({ allowUnsandboxed: ["gh *"] });
    expect([
      await kindOf(granted, "gh pr diff"),
      await kindOf(granted, `gh pr diff > ${NEW}`),
    ]).toEqual(["allow", "ask"]);
  });
});
