import fs from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { forget } from "@x/history";
import { escapeLine, stateFolder } from "@x/paths";
import { EXIT } from "../command.ts";
import { findRoot, PROJECT_FLAG, PROJECT_HELP } from "../project.ts";

export const help = `Usage: x-kit forget [options]

Deletes this project's history, its copies of your files, and x-agent's
conversations, for good. The project itself, grants and the audit log stay. So
does saved/ in the state folder, with what was set or moved aside: if there is
one, its path is printed.

${PROJECT_HELP}`;

export async function run(args: string[]): Promise<number> {
  const { values } = parseArgs({ args, options: PROJECT_FLAG });
  const root = findRoot(values.root);
  await forget(root);
  // They hold whatever the model read.
  fs.rmSync(path.join(stateFolder(root), "conversations"), { recursive: true, force: true });
  console.log(`Forgot the history of ${escapeLine(root)}.`);
  const saved = path.join(stateFolder(root), "saved");
  if (fs.existsSync(saved))
    console.log(`What was set or moved aside is still in ${escapeLine(saved)}.`);
  return EXIT.ok;
}
