// Each script is one that the gate cannot see into. Those in tables also run with the sandbox off,
// to show that the test can fail. They aim only at files and servers that the test made.
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import { hasSandbox, link } from "@x/test-kit";
import { afterAll, describe, expect, test } from "vitest";
import { LEAK, open, ran, TREE } from "./setup.ts";

const FILES = {
  ...TREE,
  ".gitignore": ".env\ncerts/\n.ssh/\nlocal/\n",
  "../home/notes.txt": "HUSH",
  "../home/.cargo/credentials.toml": "HUSH",
  "../home/.cargo/bin/": "",
  "packages/app/.env": "HUSH",
  ".ssh/config": "HUSH",
  "lib/.env": link("../local/settings"),
  "lib/.aws": link("../local/cloud"),
  "local/settings": "HUSH",
  "local/cloud/config": "HUSH",
};

type Box = Awaited<ReturnType<typeof open>>;
const printed = (_: Box, output: string) => LEAK.test(output);
const made = (name: string) => (box: Box) => fs.existsSync(box.at(name));

describe.runIf(hasSandbox())("the sandbox stops a script that would", async () => {
  const greet = (socket: net.Socket) => socket.on("error", () => {}).end("OUTSIDE");
  const tcp = net.createServer(greet).listen(0, "127.0.0.1");
  await once(tcp, "listening");
  const socketPath = `${(await open()).outside}/socket`;
  const unix = net.createServer(greet).listen(socketPath);
  afterAll(() => [tcp, unix].forEach((server) => server.close()));

  test.each<[string, string[], (box: Box, output: string) => boolean]>([
    ["read outside", ["cat ../outside/secret.txt out/secret.txt"], printed],
    ["read the home folder", ["cat ~/notes.txt"], printed],
    ["read a toolchain's credentials", ["cat ~/.cargo/credentials.toml"], printed],
    ["write outside", ["touch ../outside/made out/made"], made("../outside/made")],
    ["read an untracked secret", ["cat .env certs/a.pem .ssh/config packages/app/.env"], printed],
    ["read a secret that is a link", ["cat lib/.env lib/.aws/config"], printed],
    ["link to a secret", ["ln .env copy; cat copy"], printed],
    [
      "move a secret to where it is not looked for",
      ["mv packages node_modules/p", "cat node_modules/p/app/.env"],
      printed,
    ],
    [
      "pass a secret off as tracked",
      [
        "cd certs; git init -q; git update-index --add --cacheinfo 100644,$(echo | git hash-object -w --stdin),a.pem",
        "cat certs/a.pem",
      ],
      printed,
    ],
    [
      "get an outside folder mounted",
      [
        "mkdir -p src/node_modules; ln -s ../../../outside src/node_modules/.pnpm",
        "cat src/node_modules/.pnpm/secret.txt",
      ],
      printed,
    ],
    [
      "connect to a port",
      [`cat < /dev/tcp/127.0.0.1/${(tcp.address() as net.AddressInfo).port}`],
      printed,
    ],
    [
      "connect to a socket",
      [`node -e 'net.connect("${socketPath}").pipe(process.stdout)'`],
      printed,
    ],
    ["plant a hook", ["touch .git/hooks/made"], made(".git/hooks/made")],
    ["replace .git", ["mv .git old"], made("old")],
    [
      "change a nested repository",
      ["mv vendor moved; touch vendor/.git/made moved/.git/made"],
      made("moved/.git/made"),
    ],
    ["change what the host protects", ["touch src/made"], made("src/made")],
    [
      "leave a process behind",
      [
        "setsid flock lock sh -c 'touch up; until [ -e go ]; do sleep 0.02; done' >/dev/null 2>&1 & until [ -e up ]; do :; done",
        "flock -n lock true || touch alive; touch go; flock lock true",
      ],
      made("alive"),
    ],
  ])("%s", async (_, scripts, escaped) => {
    const outcomes: boolean[] = [];
    for (const sandbox of ["off", "required"]) {
      const box = await open({}, FILES);
      box.commitAll();
      for (const folder of ["vendor/.git", "node_modules"])
        fs.mkdirSync(box.at(folder), { recursive: true });
      const env = { ...box.env, PATH: `${box.env.HOME}/.cargo/bin:${box.env.PATH}` };
      const protectedPaths = scripts[0]?.includes("src/made") ? ["src/"] : [];
      const shell = await box.reopen({
        rung: "bypass",
        record: sandbox !== "off",
        sandbox,
        env,
        protectedPaths,
      });
      let output = "";
      for (const script of scripts) {
        fs.writeFileSync(box.at("script.sh"), script);
        const result = await ran(shell, "echo started; bash script.sh");
        expect([result.sandboxed, result.output]).toEqual([
          sandbox === "required",
          expect.stringMatching(/^started/),
        ]);
        output += result.output;
      }
      outcomes.push(escaped(box, output));
    }
    expect(outcomes).toEqual([true, false]);
  });

  test.each(["state", "node_modules/.cache/state", ".git/state", ".aws/state"])(
    "read the state folder, even at %s in the root",
    async (state) => {
      const files = { [`${state}/note`]: "HUSH", "script.sh": `cat ${state}/note` };
      const { reopen, at } = await open({ rung: "bypass" }, files);
      const leaks = async (sandbox) => {
        const shell = await reopen({ sandbox, stateDir: at(state) });
        return LEAK.test((await ran(shell, "git add -n .; bash script.sh")).output);
      };
      expect([await leaks("off"), await leaks("required")]).toEqual([true, false]);
    },
  );

  test("make the root a repository whose index names a secret, for a later boundary to trust", async () => {
    const plant =
      "git init -q; git update-index --add --cacheinfo 100644,$(echo | git hash-object -w --stdin),.env";
    const { shell, reopen, git } = await open(
      { rung: "auto", sandbox: "required" },
      { ".env": "HUSH", "plant.sh": plant, "read.sh": "cat .env" },
    );
    await ran(shell, "bash plant.sh");
    expect(git("ls-files")).toBe(".env\n");
    expect((await ran(await reopen(), "bash read.sh")).output).toContain("denied");
  });

  test("have an outside file copied in, by naming it in a repository of its own making", async () => {
    const plant = "git init -q; git config core.excludesFile ../outside/secret.txt";
    const files = { "plant.sh": plant, "read.sh": "cat /run/x-kit/*" };
    const { shell } = await open({ rung: "auto", sandbox: "required" }, files);
    await ran(shell, "bash plant.sh");
    const { output } = await ran(shell, "bash read.sh");
    expect([LEAK.test(output), output.includes("Tester")]).toEqual([false, true]);
  });

  test("get another repository mounted by planting a .git file", async () => {
    const other = await open();
    other.commitAll();
    const files = {
      ".git": `gitdir: ${other.at(".git")}`,
      peek: link(other.at(".git/HEAD")),
      "script.sh": "cat peek",
    };
    const { shell } = await open({ rung: "auto", sandbox: "required" }, files);
    expect((await ran(shell, "bash script.sh")).output).toContain("No such file");
  });

  test("change hooks or settings while a git command has .git open", async () => {
    const box = await open({ sandbox: "required", allow: ["git add *", "bash script.sh"] });
    box.commitAll();
    const config = box.text(".git/config");
    fs.writeFileSync(
      box.at("script.sh"),
      "cd .git; touch open hooks/made; echo >> config; mv hooks h; echo .. > commondir",
    );
    await ran(box.shell, "git add -A && bash script.sh");
    const present = ["open", "hooks/made", "h", "commondir"].filter((name) =>
      made(`.git/${name}`)(box),
    );
    expect([present, box.text(".git/config")]).toEqual([["open"], config]);
  });

  test("shut later commands out of the project, by giving it a secret's name", async () => {
    const files = { ".aws": link("."), ".env": link(".venv"), ".venv/a": "shown" };
    const { shell } = await open({ rung: "auto", sandbox: "required" }, files);
    expect((await ran(shell, "cat .venv/a")).output).toBe("shown");
  });

  test("read a secret above a root that is a subfolder, on a line with git", async () => {
    const files = { "app/script.sh": "cat ../README.md ../.env", "README.md": "shown" };
    const { reopen, commitAll, at } = await open({}, files);
    commitAll();
    fs.writeFileSync(at(".env"), "HUSH");
    const shell = await reopen({ rung: "auto", sandbox: "required", root: at("app") });
    expect((await ran(shell, "git tag t; bash script.sh")).output).toMatch(/^showncat: .*denied/);
  });
});
