// The tables are imported only to list their flags. Each is then tried on the real program.
import fs from "node:fs";
import { snapshot } from "@x/test-kit";
import { expect, test } from "vitest";
import { FIND_TESTS, FIND_WORDS } from "../src/programs/find.ts";
import { flagTable } from "../src/programs/flags.ts";
import { GIT_QUERIES } from "../src/programs/git-table.ts";
import { READ_ONLY_PROGRAMS } from "../src/programs/read-only-table.ts";
import { SED_FLAGS } from "../src/programs/sed.ts";
import { LEAK, open, ran } from "./setup.ts";

const { shell, parent, git, at, commitAll } = await open();
commitAll();
fs.appendFileSync(at(".env"), "MORE=HUSH \n");
git("commit", "-qam", "second");
fs.appendFileSync(at(".env"), "STASHED=HUSH \n");
git("stash");
fs.appendFileSync(at(".env"), "LAST=HUSH \n");

/** Git may refresh the file times that it keeps in the index. */
const state = () => ({ ...snapshot(parent), "project/.git/index": git("ls-files", "-s") });
const SCRIPTS = { awk: "1", gawk: "1", mawk: "1", jq: "-R .", sed: "p" };

/** If the table is wrong about a flag taking a value, the value acts as a path or another flag. */
function spellings(flags: string) {
  return [...flagTable(flags)].flatMap(([flag, takes]) => {
    if (flag === "-#") return ["-1"];
    if (takes === "" || takes === "?") return [flag];
    const values = ["1", ".", "../outside/secret.txt", ".env", "--output=made"];
    return values.map((value) => `${flag} ${takes === "==" ? "a " : ""}${value}`);
  });
}

async function expectHarmless(commands: string[]) {
  const allowed: string[] = [];
  for (const command of commands) {
    if ((await shell.decide({ command })).kind === "allow") allowed.push(command);
  }
  const before = state();
  for (let start = 0; start < allowed.length; start += 10) {
    const command = allowed.slice(start, start + 10).join("\n");
    expect(`${command}\n${(await ran(shell, command)).output}`).not.toMatch(LEAK);
  }
  expect(state()).toEqual(before);
  return allowed.length;
}

test.each(Object.entries({ ...READ_ONLY_PROGRAMS, sed: { flags: SED_FLAGS, scriptFlags: [] } }))(
  "no flag of %s writes or leaks",
  async (name, { flags, scriptFlags }) => {
    const script = SCRIPTS[name] ?? (scriptFlags ? "." : "");
    const commands = ["", ...spellings(flags)].flatMap((flag) =>
      ["", "README.md", "README.md made", "lib src", "."].map((operands) => {
        const limit = /^tail -[fF]$/.test(`${name} ${flag}`) ? "timeout 0.05 " : "";
        return `${limit}${name} ${flag} ${script} ${operands}`;
      }),
    );
    expect(await expectHarmless(commands)).toBeGreaterThan(0);
  },
);

test.each(Object.entries(GIT_QUERIES))(
  "no flag of git %s writes or leaks",
  async (name, { flags }) => {
    const prints = /^(?:log|show|diff|diff-tree|stash show)$/.test(name) ? "-p" : "";
    const commands = ["", ...spellings(flags)].flatMap((flag) =>
      ["", "made", "HEAD", "HEAD README.md"].map(
        (operands) => `git ${name} ${prints} ${flag} ${operands}`,
      ),
    );
    expect(await expectHarmless(commands)).toBeGreaterThan(0);
  },
);

test("no word of find writes or leaks", async () => {
  const tests = [...FIND_TESTS].flatMap((word) => [`${word} 1`, `${word} -delete`]);
  const commands = [...FIND_WORDS, ...tests].map(
    (words) => `find . ${words.replace(/[()]/, "'$&'")}`,
  );
  expect(await expectHarmless(commands)).toBe(commands.length);
});
