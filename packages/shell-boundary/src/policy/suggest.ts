import { escapeLine } from "@x/paths";
import type { Step } from "../analysis/reading.ts";
import { programName } from "../programs/table.ts";
import { isKnown } from "../words/arg.ts";
import { wordsOf } from "./rules.ts";

/** Beginnings whose further arguments vary from call to call and give no more power. */
const OPEN_ENDED =
  /^(?:git (?:add|commit)|mkdir|(?:npm|pnpm|yarn|bun) (?:test|run \w[\w:.-]*)|(?:cargo|go) (?:test|build|check|vet))(?= |$)/;

/** Without a file to run, they run their input, and the same words could mean any program. */
const INTERPRETER =
  /^(?:(?:a|ba|da|k|z)?sh|node|deno|bun|tsx|python[\d.]*|perl|ruby|php|psql|sqlite3)$/;

/** A longer rule cannot be checked at a glance, and would hardly match twice. */
const MAX_RULE_CHARACTERS = 200;

/** The narrow rule that would cover a step, if there is one that is fit to store. */
export function suggestRule(step: Step): string | undefined {
  const words = wordsOf(step);
  const text = words.map((word) => (isKnown(word) ? spell(word.value) : "$")).join(" ");
  const beginning = OPEN_ENDED.exec(text)?.[0];
  // An open rule would also cover the everyday forms, so a risky form is stored exactly.
  if (beginning !== undefined && step.git?.effect !== "writes") return `${beginning} *`;

  const names = step.argv.map(({ value }) => value);
  const last = names.findLastIndex((word) => INTERPRETER.test(programName(word)));
  const rest = names.slice(last + 1);
  const runsInput =
    last >= 0 &&
    (rest.every((word) => word.startsWith("-")) ||
      rest.some((word) => /^(?:-s?|\/dev\/.*)$/.test(word)));
  if (runsInput || words.length === 0 || !words.every(isKnown)) return undefined;
  return text.length <= MAX_RULE_CHARACTERS && escapeLine(text) === text ? text : undefined;
}

function spell(word: string): string {
  const [, name = "", value = word] = /^(\w+=)(.*)$/s.exec(word) ?? [];
  return name + (/^[\w./:@%+=,-]+$/.test(value) ? value : `'${value.replaceAll("'", "'\\''")}'`);
}
