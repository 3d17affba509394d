import { execFile } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { hasSandbox, isRoot, link, ORDINARY_UID } from "@x/test-kit";
import { describe, expect, test } from "vitest";
import { createShellBoundary } from "../src/index.ts";
import { LEAK, open, ran } from "./setup.ts";

const here = (name: string) => fileURLToPath(new URL(name, import.meta.url));

describe.runIf(hasSandbox())("ordinary work in the sandbox", () => {
  const users = isRoot
    ? { root: [], "an ordinary user": [`${ORDINARY_UID}`] }
    : { "this user": [] };

  test.each(Object.entries(users))("succeeds as %s", async (_, uid) => {
    const { parent } = await open(
      {},
      {
        "package.json": JSON.stringify({ scripts: { test: "node src/a.js" } }),
        "src/a.js": 'console.log("passed")',
        "src/.env": "HUSH",
        ".npmrc": "HUSH=1",
      },
    );
    const prefix = `${parent}/home/.nvm/versions/node/v20`;
    const lib = path.resolve(fs.realpathSync(process.execPath), "../../lib");
    const npm = `${lib}/node_modules/npm`;
    fs.mkdirSync(`${prefix}/bin`, { recursive: true });
    fs.copyFileSync(process.execPath, `${prefix}/bin/node`);
    if (!npm.startsWith("/usr/")) {
      // Some builds of Node, such as conda's, load libraries from their own prefix.
      for (const file of process.report.getReport().sharedObjects) {
        if (path.dirname(path.resolve(file)) !== lib) continue;
        fs.cpSync(fs.realpathSync(file), `${prefix}/lib/${path.basename(file)}`);
      }
      fs.cpSync(npm, `${prefix}/lib/node_modules/npm`, { recursive: true });
      fs.symlinkSync("../lib/node_modules/npm/bin/npm-cli.js", `${prefix}/bin/npm`);
    }
    const args = [
      fileURLToPath(new URL("./fixtures/ordinary-work.mjs", import.meta.url)),
      here("../dist/index.js"),
      parent,
      ...uid,
    ];
    const { stdout } = await promisify(execFile)(process.execPath, args);
    expect(JSON.parse(stdout)).toEqual({
      npm: "0 passed",
      node: `0 ${prefix}/bin/node`,
      python: "0 /tmp",
      mktemp: "0 kept",
      tar: "0 package.json",
      rename: "0 ",
      commit: "0 Tester\n\nR100\tsrc/a.js\tb.js",
      worktree: "0 Tester\n\nA\tc.js",
      subfolder: "0 Tester\n\nA\tsrc/d.js",
      lock: "0 ",
      peek: expect.not.stringMatching(LEAK),
      left: "?? .npmrc\n?? src/.env\n",
    });
  });

  test("finds packages that are installed above a root that is a subfolder", async () => {
    const files = { "node_modules/dep/index.js": 'console.log("found")', "app/": "", ".git/": "" };
    const { reopen, at } = await open({ rung: "auto", sandbox: "required" }, files);
    expect((await ran(await reopen({ root: at("app") }), "node -r dep -e 0")).output).toBe(
      "found\n",
    );
  });

  test("reaches the project by way of a home folder that is a link", async () => {
    const files = { "../home/app/a": "found", "../alias": link("home") };
    const { reopen, at, env } = await open({ rung: "auto", sandbox: "required" }, files);
    const shell = await reopen({ root: at("../alias/app"), env: { ...env, HOME: at("../alias") } });
    expect((await ran(shell, "cat ~/app/a")).output).toBe("found");
  });

  test("includes vitest and tsc in this pnpm workspace", async () => {
    const shell = await createShellBoundary({
      root: here("../../.."),
      sandbox: "required",
      allow: ["npx *"],
      // A recording would copy this whole checkout.
      record: false,
    });
    const command = "npx tsc --noEmit && npx vitest run --no-cache test/rules.test.ts";
    const result = await ran(shell, command, { cwd: "packages/paths" });
    expect(result).toMatchObject({
      exitCode: 0,
      sandboxed: true,
      output: expect.stringContaining("passed"),
    });
  });
});
