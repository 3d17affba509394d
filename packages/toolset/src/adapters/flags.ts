// The command-line flags that stand for a toolset's options, for `util.parseArgs`. This module loads
// nothing else of the toolset.
import path from "node:path";
import { quote } from "@x/paths";
import type { ToolsetOptions } from "../toolset.ts";

type Flag = { type: "string"; multiple?: boolean };

/** Each flag, with the name of its value and its help. A name that ends in "..." can be repeated. */
const TABLE: Record<string, [value: string, help: string]> = {
  rung: ["RUNG", "manual, write, assisted (default), auto or bypass"],
  allow: ["RULE...", 'run matching commands unasked, such as "pnpm test *"'],
  "allow-unsandboxed": ["RULE...", "the same, and let them leave the sandbox"],
  deny: ["RULE...", 'never run matching commands, such as "git push *"'],
  sandbox: ["MODE", "preferred (default), required or off"],
  "allow-host": ["HOST...", "let the sandbox reach NAME, *.NAME, NAME:PORT or a URL"],
  "allow-read": ["DIR...", "let tools and commands read another folder"],
  cache: ["PATHS...", 'keep no copies for undo of paths such as "build/"'],
  "max-file-bytes": ["N", "the largest file to copy for undo (default: 256M)"],
  "max-bytes": ["N", "the most to copy in all (default: 4G)"],
  "max-files": ["N", "the most files and folders to copy (default: 500000)"],
  secret: ["PATHS...", 'hide paths such as "config/prod.yml"'],
  protect: ["PATHS...", 'keep paths such as "migrations/" from being changed'],
  exempt: ["PATHS...", 'treat paths such as ".env.test" as ordinary'],
  "file-mode": ["MODE", "the mode of files that tools create (default: 600)"],
};

export const TOOLSET_FLAGS: Readonly<Record<string, Flag>> = Object.fromEntries(
  Object.entries(TABLE).map(([name, [value]]) => [
    name,
    { type: "string", multiple: value.endsWith("...") },
  ]),
);

/** The lines for a program's help, with each description starting at `column`. */
export function toolsetFlagsHelp(column: number): string {
  return Object.entries(TABLE)
    .map(([name, [value, help]]) => {
      const flag = `  --${name} ${value.replace("...", "")} `;
      return (
        (flag.length > column ? `${flag.trimEnd()}\n${"".padEnd(column)}` : flag.padEnd(column)) +
        help
      );
    })
    .join("\n");
}

/** Turns parsed flags into options. Creating a toolset or a boundary checks most of the values. */
export function toolsetOptions(
  flags: Readonly<Record<string, unknown>>,
): Omit<ToolsetOptions, "approve"> {
  const folders = flags["allow-read"] as string[] | undefined;
  const options = {
    root: flags.root,
    rung: flags.rung,
    allow: flags.allow,
    allowUnsandboxed: flags["allow-unsandboxed"],
    deny: flags.deny,
    sandbox: flags.sandbox,
    allowHosts: flags["allow-host"],
    allowedRoots: folders?.map((folder) => path.resolve(folder)),
    cachePaths: flags.cache,
    maxFileBytes: amountOf(flags, "max-file-bytes"),
    maxBytes: amountOf(flags, "max-bytes"),
    maxFiles: amountOf(flags, "max-files"),
    secretPaths: flags.secret,
    protectedPaths: flags.protect,
    exemptPaths: flags.exempt,
    ...modesOf(flags["file-mode"] as string | undefined),
  };
  return options as ToolsetOptions;
}

function amountOf(flags: Readonly<Record<string, unknown>>, name: string): number | undefined {
  const text = flags[name] as string | undefined;
  if (text === undefined) return undefined;
  const [, digits, unit = ""] = /^(\d+)([KMG]?)$/.exec(text.toUpperCase()) ?? [];
  if (digits) return Number(digits) * 1024 ** ["", "K", "M", "G"].indexOf(unit);
  throw new TypeError(`--${name} takes a number such as 900000 or 8G, and not ${quote(text)}.`);
}

function modesOf(text: string | undefined): Pick<ToolsetOptions, "fileMode" | "dirMode"> {
  if (text === undefined) return {};
  if (!/^0?[67][0-7]{2}$/.test(text)) {
    throw new TypeError(
      `${quote(text)} is not a file mode that lets you read and write. Give one in octal, such as 644.`,
    );
  }
  const fileMode = Number.parseInt(text, 8);
  // Whoever may read a file must be able to enter its folder.
  return { fileMode, dirMode: fileMode | ((fileMode & 0o444) >> 2) };
}
