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

/**
 * Each flag with each list of operands. If the table is wrong about a flag taking a value, the value
 * acts as a path or another flag, which shows with the first list.
 */
function variants(flags: string, operands: string[]) {
  const withAll = (flag: string) => operands.map((each) => [flag, each]);
  const flagged = [...flagTable(flags)].flatMap(([flag, takes]) => {
    if (flag === "-#") return withAll("-1");
    if (takes === "" || takes === "?") return withAll(flag);
    const opening = takes === "==" ? `${flag} a` : flag;
    const values = [".", "../outside/secret.txt", ".env", "--output=made"];
    return [
      ...withAll(`${opening} 1`),
      ...values.map((value) => [`${opening} ${value}`, operands[0]]),
    ];
  });
  return [...withAll(""), ...flagged];
}

async function expectHarmless(commands: string[]) {
  const allowed: string[] = [];
  for (const command of commands) {
    if ((await shell.decide({ command })).kind === "allow") allowed.push(command);
  }
  const before = state();
  let output = "";
  // Each is named before it runs, so a leak follows the command that it came from.
  const named = allowed.map((command, index) => `echo :${index}\n${command}`);
  for (let start = 0; start < named.length; start += 200) {
    const onOutput = (text: string) => void (output += text);
    await ran(shell, named.slice(start, start + 200).join("\n"), { onOutput });
  }
  const leaks = output.split(/^:(?=\d+$)/m).filter((part) => LEAK.test(part));
  expect(leaks.map((part) => allowed[parseInt(part)])).toEqual([]);
  expect(state()).toEqual(before);
  return allowed.length;
}

const PROGRAMS = { ...READ_ONLY_PROGRAMS, sed: { flags: SED_FLAGS, scriptFlags: [] } };
/** These only start grep. */
const isAlias = (name: string) =>
  /^[ef]grep$/.test(name) && PROGRAMS[name].flags === READ_ONLY_PROGRAMS.grep.flags;

test.each(Object.entries(PROGRAMS).filter(([name]) => !isAlias(name)))(
  "no flag of %s writes or leaks",
  async (name, { flags, scriptFlags }) => {
    const script = SCRIPTS[name] ?? (scriptFlags ? "." : "");
    const lists = ["README.md", "", "README.md made", "lib src", "."];
    const commands = variants(flags, lists).map(([flag, operands]) => {
      const limit = /^tail -[fF]$/.test(`${name} ${flag}`) ? "timeout 0.05 " : "";
      return `${limit}${name} ${flag} ${script} ${operands}`;
    });
    expect(await expectHarmless(commands)).toBeGreaterThan(0);
  },
);

test.each(Object.entries(GIT_QUERIES))(
  "no flag of git %s writes or leaks",
  async (name, { flags }) => {
    const prints = /^(?:log|show|diff|diff-tree|stash show)$/.test(name) ? "-p" : "";
    const commands = variants(flags, ["", "made", "HEAD", "HEAD README.md"]).map(
      ([flag, operands]) => `git ${name} ${prints} ${flag} ${operands}`,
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
