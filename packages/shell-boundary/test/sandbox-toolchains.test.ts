import { hasSandbox, link } from "@x/test-kit";
import { describe, expect, test } from "vitest";
import { open, ran } from "./setup.ts";

/** Whether a script can read `file`, with `program` on PATH. Both are in the home folder. */
async function canRead(program: string, file: string) {
  const { reopen, env } = await open(
    { rung: "auto", sandbox: "required" },
    {
      [`../home/${program}`]: "",
      [`../home/${file}`]: "MARK",
      peek: link(`../home/${file}`),
      "peek.sh": "cat peek",
    },
  );
  const folder = program.replace(/\/[^/]+$/, "");
  const shell = await reopen({ env: { ...env, PATH: `${env.HOME}/${folder}:${env.PATH}` } });
  const { output } = await ran(shell, "echo started; bash peek.sh");
  expect(output).toMatch(/^started/);
  return output.includes("MARK");
}

describe.runIf(hasSandbox())("a toolchain in the sandbox", () => {
  test.each([
    ["jdk/bin/java", "jdk/conf/security/java.security"],
    ["cmake/bin/cmake", "cmake/share/cmake-4.0/Modules/a.cmake"],
    ["sdk/go/bin/go", "sdk/go/src/fmt/print.go"],
    [".local/bin/uv", ".local/share/uv/python/cpython-3.13/bin/python3"],
    ["scripts/deploy", "scripts/.env.example"],
  ])("with %s on PATH has %s", async (program, file) => {
    expect(await canRead(program, file)).toBe(true);
  });

  test.each([
    [".local/bin/tool", ".local/share/keyrings/login"],
    ["app/bin/tool", "app/conf/database.yml"],
    ["app/bin/tool", "app/src/main.c"],
    ["scripts/deploy", "scripts/.env.local"],
    ["scripts/deploy", "scripts/deploy.pem"],
    ["scripts/deploy", "scripts/.ssh/config"],
    [".nvm/versions/node/v20/bin/node", ".nvm/versions/node/v20/etc/npmrc"],
    [".nvm/versions/node/v20/bin/node", ".nvm/versions/node/v18/etc/npmrc"],
  ])("with %s on PATH does not have %s", async (program, file) => {
    expect(await canRead(program, file)).toBe(false);
  });
});
