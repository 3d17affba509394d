import { execFileSync } from "node:child_process";
import { link, makeProject } from "@x/test-kit";
import { expect, test } from "vitest";
import { createToolset } from "../src/index.ts";

const open = ({ root }, options = {}) =>
  createToolset({ root, rung: "assisted", sandbox: "off", ...options });

const tools = await open(
  makeProject({
    ".env": link("config/dev"),
    "apps/web/.env.local": link("../../config/web"),
    ".aws": link("cloud"),
    ".ssh/key": link("../config/key"),
    "config/key": "KEY=HUSH\n",
    "config/dev": "KEY=HUSH\n",
    "config/web": "KEY=HUSH\n",
    "cloud/login": "KEY=HUSH\n",
  }),
);

test.each(["config/dev", "config/web", "config/key", "cloud/login"])(
  "%s is as secret as the link to it",
  async (file_path) => {
    const results = [
      await tools.call("read", { file_path }),
      await tools.call("grep", { pattern: "KEY", path: file_path }),
      await tools.call("edit", { file_path, old_string: "KEY", new_string: "" }),
      await tools.call("bash", { command: `cat ${file_path}` }),
    ];
    expect(results).toEqual(
      results.map(() => ({ ok: false, text: expect.stringContaining("secret") })),
    );
  },
);

test("a search of the project passes it by", async () => {
  expect((await tools.call("grep", { pattern: "HUSH" })).text).toBe("No matches.");
});

test.each([
  ["a virtualenv", { ".env": link("dir") }, {}],
  ["the project itself", { ".aws": link(".") }, {}],
  ["an exempt file", { ".env": link("dir/a") }, { exemptPaths: ["dir/a"] }],
  ["a file that git tracks", { ".envrc": link("dir/a") }, {}, "git init -q; git add dir"],
])("a link to %s hides nothing", async (_, links, options, setUp = "") => {
  const project = makeProject({ ...links, "dir/a": "shown" });
  execFileSync("sh", ["-ec", setUp], { cwd: project.root });
  const { text } = await (await open(project, options)).call("read", { file_path: "dir/a" });
  expect(text).toContain("shown");
});
