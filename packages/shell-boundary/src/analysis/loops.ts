import type { Syntax } from "../syntax/parse.ts";
import { type Arg, isKnown } from "../words/arg.ts";
import { expandWord } from "../words/expand.ts";
import { setVariable } from "./assignments.ts";
import { readExpansions } from "./expansions.ts";
import { judgePath } from "./paths.ts";
import { type Reading, addFinding, reportIfLost } from "./reading.ts";
import { lost, merge, wordScopeAt, type Shell } from "./shell.ts";

/** Reads one turn of a loop, and gives the shell after it. */
type Turn = (shell: Shell) => Shell;

/** A loop that would be longer than this if written out is read with its variable unknown. */
const MAX_UNROLLED_CHARACTERS = 20_000;
const MAX_ROUNDS = 4;
const UNKNOWN: Arg = { kind: "computed", value: "" };

/** Reads the body of a `for` once for each value, when the values are known. */
export function readFor(
  reading: Reading,
  node: Syntax.For | Syntax.Select,
  shell: Shell,
  turn: Turn,
): Shell {
  const text = reading.source.slice(node.pos, node.body.pos).trim();
  const words = node.wordlist ?? [];
  for (const word of words) readExpansions(reading, word, shell);
  if (node.type === "Select") addFinding(reading, "reads-choice", text);
  reportIfLost(reading, shell, text);
  const lists = shell.folders.map((here) => {
    const values = words.flatMap((word) => expandWord(word, wordScopeAt(reading, shell, here)));
    for (const arg of values.filter(({ kind }) => kind === "match")) {
      judgePath(reading, { text, folder: here.physical }, { arg, access: "list" });
    }
    return values;
  });
  const withValue =
    (value: Arg): Turn =>
    (before) =>
      turn(setVariable(reading, before, text, { name: node.name.text, value }));

  const values = lists.flat();
  const outerTurns = reading.turns;
  const characters = outerTurns * values.length * (node.end - node.body.pos);
  if (values.length === 0 || characters > MAX_UNROLLED_CHARACTERS || !values.every(isKnown)) {
    return repeat(reading, shell, [withValue(UNKNOWN)]);
  }
  reading.turns *= values.length;
  // A glob's order depends on the locale, so its values may come in any order.
  const end = repeat(reading, shell, values.map(withValue));
  reading.turns = outerTurns;
  return end;
}

/** Reads turns in any order and number, until another round would show nothing new. */
export function repeat(reading: Reading, start: Shell, turns: Turn[]): Shell {
  const { disk, jumps } = reading;
  const firstMove = reading.moves;
  // That the tree has changed matters only to a `cd`, whose folder may have come or gone.
  const changes = (): [string, string] => [
    `${disk.newLinks.size} ${reading.hasCdPath}`,
    `${disk.isChanged} ${disk.mayHaveLinks}`,
  ];
  let shell = start;
  for (let round = 1; ; round++) {
    const [entry, before, firstJump] = [shell, changes(), jumps.length];
    for (const turn of turns) shell = merge(shell, turn(entry));
    // They stay on the list, since "break 2" leaves the loop around this one too.
    shell = jumps.slice(firstJump).reduce(merge, shell);
    const now = changes();
    const isSettled = now[0] === before[0] && (reading.moves === firstMove || now[1] === before[1]);
    if (shell === entry && isSettled) return shell;
    if (round === MAX_ROUNDS) shell = lost(shell);
  }
}
