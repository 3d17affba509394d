import { parseArgs } from "node:util";
import { listHistory } from "@x/patch";
import { escapeLine } from "@x/paths";
import { EXIT, JSON_FLAG, ROOT_FLAG, ROOT_HELP } from "../command.ts";

const MAX_PATHS_SHOWN = 5;

export const help = `Usage: x-kit history [options]

Lists the patches and commands that changed the project, newest first.

${ROOT_HELP}
  --json            print every entry in full, as JSON`;

export async function run(args: string[]): Promise<number> {
  const { values } = parseArgs({ args, options: { ...ROOT_FLAG, ...JSON_FLAG } });
  const entries = await listHistory(values.root);
  if (values.json) return (console.log(JSON.stringify(entries)), EXIT.ok);

  if (entries.length === 0) console.log("Nothing has been changed here.");
  for (const { id, time, label, paths, undone } of entries) {
    console.log(`${id}  ${inLocalTime(time)}  ${escapeLine(label)}${undone ? "  (undone)" : ""}`);
    for (const path of paths.slice(0, MAX_PATHS_SHOWN)) console.log(`    ${escapeLine(path)}`);
    if (paths.length > MAX_PATHS_SHOWN)
      console.log(`    and ${paths.length - MAX_PATHS_SHOWN} more`);
  }
  return EXIT.ok;
}

/** `toLocaleString` would add 10 ms of start-up. */
function inLocalTime(time: string): string {
  const date = new Date(time);
  const shifted = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  // An entry that cannot be read has no time, for which this gives null.
  return (shifted.toJSON() as string | null)?.slice(0, 19).replace("T", " ") ?? "unknown";
}
