import { guessPaths } from "../programs/guess-paths.ts";
import type { Syntax } from "../syntax/parse.ts";
import { type Arg, isKnown, literal, valueOf } from "../words/arg.ts";
import { expandValue, type WordScope } from "../words/expand.ts";
import { judgePath, type CommandSite } from "./paths.ts";
import { type Reading, addFinding } from "./reading.ts";
import { assign, type Shell } from "./shell.ts";
import { variableKind } from "./variables.ts";

export interface VariableSetting {
  name: string;
  value: Arg;
}

export function settingOf(node: Syntax.Assignment, scope: WordScope): VariableSetting {
  const isWhole = node.value.type === "Word" && !node.append && node.index === undefined;
  const unknown: Arg = { kind: "computed", value: "", source: node.text };
  return {
    name: node.name,
    value: isWhole ? expandValue(node.value, scope) : unknown,
  };
}

/** Reads a word of the form NAME=value. */
export function settingIn(word: Arg): VariableSetting {
  const [name = ""] = word.value.split("=", 1);
  return { name, value: { ...word, value: word.value.slice(name.length + 1) } };
}

export function asWord({ name, value }: VariableSetting): Arg {
  return { ...value, value: `${name}=${value.value}` };
}

/** Sets a shell variable. One that the environment already has reaches later programs too. */
export function setVariable(
  reading: Reading,
  shell: Shell,
  text: string,
  setting: VariableSetting,
): Shell {
  const { name } = setting;
  const value = valueOf(setting.value);
  const kind = variableKind(name, value);
  if (kind === "powerful" || (kind === "plain" && Object.hasOwn(reading.project.env, name))) {
    reportPowerful(reading, text, name);
  }
  return assign(shell, name, value);
}

/** Judges variables that are handed to a program, and gives those that a rule has to name. */
export function judgeExports(
  reading: Reading,
  site: CommandSite,
  settings: VariableSetting[],
): string[] {
  return settings.flatMap((setting) => {
    const { name, value } = setting;
    const kind = variableKind(name, valueOf(value));
    if (kind === "harmless") return [];
    if (kind === "powerful") reportPowerful(reading, site.text, name);
    else
      for (const use of guessPaths([isKnown(value) ? literal(value.value) : value]))
        judgePath(reading, site, use);
    return [asWord(setting).value];
  });
}

function reportPowerful(reading: Reading, text: string, name: string): void {
  if (name === "CDPATH" || name === "HOME") reading.hasCdPath = true;
  const shown = /^\w{1,60}$/.test(name) ? name : "a variable";
  addFinding(reading, "sets-powerful-variable", text, { detail: shown });
}
