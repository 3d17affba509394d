import { pathBelow, quote } from "@x/paths";
import type { Ending } from "../run/process.ts";

const SIGNS: [RegExp, string][] = [
  [
    /EAI_AGAIN|ENOTFOUND|ENETUNREACH|ECONNREFUSED|Could not resolve|name resolution|Network is unreachable|Failed to connect|Couldn't connect|Connection refused|dns error|fetch failed/i,
    "it has no network, and cannot reach servers on this machine",
  ],
  [
    /EROFS|Read-only file system/i,
    "only the project is writable, and .git only for a git command on its own",
  ],
  [
    /EBUSY|resource busy/i,
    "secrets, .git and the folders that hold them cannot be moved or removed",
  ],
  [/^bwrap: /, "it could not be set up"],
  [/gpg failed|failed to sign/i, "it has no signing keys"],
];
const MISSING_PATH = /ENOENT|No such file or directory|Cannot find module|command not found/i;
const WAY_OUT =
  "If the command needs that, run it again with `unsandboxed: true`, which asks the user.";
const MAX_NAMED = 10;

/** Tells a model what the sandbox may have had to do with a failure. */
export function explainFailure(
  root: string,
  hidden: string[],
  { exitCode, output }: Ending,
): string[] {
  const names = hidden.flatMap((secret) => pathBelow(root, secret) ?? []);
  // A pipeline such as "npm install | tail" succeeds whatever happens to its first command.
  const hasFailed = exitCode !== 0;
  const notes: string[] = [];
  const cause = SIGNS.find(([sign]) => sign.test(output))?.[1];
  const looksOutside = (line: string): boolean =>
    MISSING_PATH.test(line) && /[\s'"]\/\w/.test(line) && !line.includes(root);
  if (cause !== undefined && (hasFailed || /error|fatal/i.test(output))) {
    notes.push(`The sandbox is the likely cause of this failure: ${cause}. ${WAY_OUT}`);
  } else if (hasFailed && output.split("\n").some(looksOutside)) {
    notes.push(
      `The sandbox may be the cause: it shows few files outside the project, and /tmp starts empty. ${WAY_OUT}`,
    );
  }
  if (names.length > 0 && (hasFailed || /EACCES|Permission denied/.test(output))) {
    const more = names.length > MAX_NAMED ? ` and ${names.length - MAX_NAMED} more` : "";
    const list = names.slice(0, MAX_NAMED).map(quote).join(", ") + more;
    notes.push(`The sandbox hid these secrets: ${list}. ${WAY_OUT}`);
  }
  return notes;
}
