import { parseArgs } from "node:util";
import { diff } from "@x/history";
import { escapeLine } from "@x/paths";
import { withLinkedSecrets } from "@x/shell-boundary/internal";
import { EXIT, JSON_FLAG, onlyId } from "../command.ts";
import { openHistory, PROJECT_FLAG, PROJECT_HELP, warnOfDoubts } from "../project.ts";
import { printDiff } from "../show-diff.ts";

export const help = `Usage: x-kit diff [ID] [options]

Shows what "x-kit rewind" would take back: all that a task's agent has changed
since the checkpoint with this ID, or since the newest one that has a change
after it. A secret is named, and its content is not shown.

${PROJECT_HELP}
  --json            print the diff, the paths and the checkpoint as JSON`;

export async function run(args: string[]): Promise<number> {
  const options = { ...PROJECT_FLAG, ...JSON_FLAG };
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const to = onlyId(positionals);
  const root = await openHistory(values.root);
  await warnOfDoubts(root);
  const { secretPaths } = withLinkedSecrets({ root });
  const result = await diff(root, { to, secretPaths });
  if (values.json) return (console.log(JSON.stringify(result)), EXIT.ok);
  const { checkpoint, paths, git, betweenCalls, notRestorable, changedCaches } = result;
  if (checkpoint === undefined)
    return (console.log("Nothing has changed since a checkpoint."), EXIT.ok);

  // Like git, `x-kit apply` passes over the lines before a diff.
  const notes = [
    `Since checkpoint ${checkpoint.id}: ${checkpoint.label}`,
    ...([paths, git, notRestorable, changedCaches].flat().length === 0
      ? ["No agent or patch has changed a file."]
      : git),
    ...paths.filter((path) => path.endsWith("/")).map((path) => `folder: ${path}`),
    ...betweenCalls.map((path) => `changed while a job ran: ${path}`),
    ...notRestorable.map((path) => `changed, with no copy: ${path}`),
    ...changedCaches.map((path) => `changed cache, which a rewind leaves: ${path}`),
  ];
  console.log(notes.map((note) => `# ${escapeLine(note)}`).join("\n"));
  printDiff(result.diff);
  return EXIT.ok;
}
