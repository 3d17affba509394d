import { link, propertyRuns } from "@x/test-kit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { open } from "./setup.ts";

const loops = Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`d${n}`, link(".")]));
const { shell, reopen } = await open({}, { ...loops, ["a".repeat(200)]: "" });

test.each([
  ["a huge command", `echo ${"a".repeat(5_000_000)}`],
  ["deep subshells", `${"( ".repeat(5000)}ls${" )".repeat(5000)}`],
  ["deep substitutions", `${"echo $(".repeat(5000)}ls${")".repeat(5000)}`],
  ["deep defaults", `echo ${"${a:-".repeat(5000)}${"}".repeat(5000)}`],
  ["deep braces", `echo ${"{a,".repeat(5000)}${"}".repeat(5000)}`],
  ["a chain of launchers", `${"sudo find -exec ".repeat(3000)}ls`],
  ["a brace explosion", `echo ${"{a,b}".repeat(40)}`],
  ["a vast range", "echo {1..999999999999}"],
  ["a vast glob", "ls */*/*/*/*/*/*/*"],
  ["a doubling variable", `a=aa; ${"a=$a$a; ".repeat(60)}`],
  ["very many commands", "ls;".repeat(30_000)],
])("%s hits a limit and asks, even on bypass", async (_, command) => {
  for (const boundary of [shell, await reopen({ rung: "bypass" })]) {
    const { kind, reasons } = await boundary.decide({ command });
    expect([kind, reasons.join()]).toEqual(["ask", expect.stringContaining("too large to check")]);
    expect(reasons.join().length).toBeLessThan(4000);
  }
});

// Each of these would take minutes if a pattern backtracked, and so would time out.
test.each([
  `ls ${"*a".repeat(60)}b`,
  `${"for i in 1 2 3 4 5 6; do ".repeat(12)}ls${"; done".repeat(12)}`,
  `${"cd a/a/a/a/a/a/a/a/a && ".repeat(4000)}ls`,
  `ls ${"[".repeat(90_000)}`,
  `ls ${"{".repeat(90_000)}`,
  `echo $((${"1+".repeat(45_000)}1))`,
  `sed '/${"[[".repeat(45_000)}' x`,
  `printf '${"%".repeat(90_000)}'`,
  `git show ${"{a}".repeat(30_000)}`,
  `node ${"a/".repeat(45_000)}`,
  `cat ${"a ".repeat(9000)}`,
  `${"env ".repeat(20_000)}ls`,
])("awkward text below the limits gets an answer (%#)", async (command) => {
  expect(["allow", "ask"]).toContain((await shell.decide({ command })).kind);
});

test("random text never makes decide throw", async () => {
  const pieces =
    `' " \\ $ ( ) { } [ ] < > | & ; # * ? ~ ! = , .. / - \` \n \0 \ud800 é a 1 cd sh -c git sed find
    -exec for in do done if then fi case esac [[ ]] (( )) << <<< EOF eval env rm cp`.split(/ +/);
  const text = fc.array(fc.constantFrom(" ", " ", " ", ...pieces), { maxLength: 30, size: "max" });
  const property = fc.asyncProperty(text, async (parts) => {
    const { kind, reasons } = await shell.decide({ command: parts.join("") });
    expect(reasons.length === 0).toBe(kind === "allow");
    expect(reasons.join("")).not.toMatch(/[\p{Cc}\p{Cs}]/u);
  });
  await fc.assert(property, propertyRuns(3000));
});
