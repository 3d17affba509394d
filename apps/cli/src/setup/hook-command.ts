import fs from "node:fs";
import type { OtherAgent } from "../agents.ts";

/** Gemini CLI blocks a call whose hook exits with more than 1, as a shell does for a missing program. */
const ENDING = " || exit 1 # x-kit";

/** The command for an agent's settings. Its paths are absolute, since an agent's PATH may differ. */
export function hookCommand({ name }: OtherAgent): string {
  const programs = [process.execPath, fs.realpathSync(process.argv[1] ?? "")];
  return `${programs.map(shellWord).join(" ")} hook ${name}${ENDING}`;
}

/** Whether `x-kit setup` wrote a command, wherever x-kit was installed then. */
export function isHookCommand(command: unknown): command is string {
  return typeof command === "string" && command.endsWith(ENDING);
}

/** The files that such a command needs. */
export function programsIn(command: string): string[] {
  return Array.from(command.matchAll(/'((?:'\\''|[^'])*)'/g), ([, word = ""]) =>
    word.replaceAll(`'\\''`, "'"),
  );
}

function shellWord(word: string): string {
  return `'${word.replaceAll("'", `'\\''`)}'`;
}
