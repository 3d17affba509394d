import { parseArgs } from "node:util";
import { undoPatch } from "@x/patch";
import { escapeLine } from "@x/paths";
import { EXIT, ROOT_FLAG, ROOT_HELP, UsageError } from "../command.ts";
import { recover } from "../recover.ts";

export const help = `Usage: x-kit undo [ID] [options]

Takes back the newest change that is not yet undone, or the one with this ID
from "x-kit history". It refuses if one of the files has changed since.
To redo, undo the undo's own entry.

${ROOT_HELP}`;

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: ROOT_FLAG, allowPositionals: true });
  if (positionals.length > 1) throw new UsageError("Give one ID at a time.");
  await recover(values.root);
  const { id, label, paths, notRestored } = await undoPatch(values.root, { id: positionals[0] });
  console.log(`Undid ${id}: ${escapeLine(label)}`);
  for (const path of paths) console.log(`    ${escapeLine(path)}`);
  for (const path of notRestored) console.log(`    not restored: ${escapeLine(path)}`);
  return EXIT.ok;
}
