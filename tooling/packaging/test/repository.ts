import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

export const REPOSITORY = path.join(import.meta.dirname, "../../..");

export const manifestOf = (dir) =>
  JSON.parse(fs.readFileSync(path.join(REPOSITORY, dir, "package.json"), "utf8"));

/** The folders of the packages that people install. */
export const PUBLISHED = ["packages", "apps"]
  .flatMap((group) =>
    fs.readdirSync(path.join(REPOSITORY, group)).map((name) => `${group}/${name}`),
  )
  .filter((dir) => !manifestOf(dir).private);

/** Runs a program as a stranger would: without the settings of the script that started the tests. */
export function run(cwd, program, ...args) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(p?npm_|FORCE_COLOR|NODE_PATH)/.test(name),
  );
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd,
    encoding: "utf8",
    env: Object.fromEntries(inherited),
  });
  if (status !== 0) throw new Error(`${program} ${args.join(" ")}\n${error ?? stdout + stderr}`);
  return stdout;
}
