// The files of a git folder that can make git run a program, and the harmless form of each.
import path from "node:path";
import { GIT_PLACEHOLDERS } from "@x/history/internal";
import { isLfsHook } from "../project/git-hooks.ts";
import { formatSettings, isInert, settingsIn } from "../project/git-settings.ts";
import type { ProjectContext } from "../project/project.ts";

/** A file that a command has made or changed. Both texts are Latin-1, which keeps every byte. */
interface ControlChange {
  project: ProjectContext;
  file: string;
  text: string;
  before: string | undefined;
}

/** Gives what the file may hold: `text` itself if that is harmless, or `undefined` for no file. */
export type Control = (change: ControlChange) => string | undefined;

const STRATEGY = "(?:ort|recursive|resolve|octopus|ours|subtree)";

export const harmlessSettings: Control = ({ project, text, before }) => {
  const parse = (bytes = ""): ReturnType<typeof settingsIn> =>
    settingsIn(project, Buffer.from(bytes, "latin1"));
  const [now, earlier = []] = [parse(text), before === undefined ? [] : parse(before)];
  const kept = now?.filter(
    (setting) =>
      isInert(setting) ||
      earlier.some(({ key, value }) => key === setting.key && value === setting.value),
  );
  if (kept === undefined) return before;
  if (kept.length === now?.length) return text;
  return Buffer.from(formatSettings(kept)).toString("latin1");
};

export const harmlessHook: Control = ({ text, before }) => (isLfsHook(text) ? text : before);

/** The rest of the list stays, so that the rebase can go on. */
const withoutExec: Control = ({ text, before = "" }) => {
  const earlier = new Set(before.split("\n"));
  return text
    .split("\n")
    .filter((line) => !/^\s*(?:exec|x)(?:\s|$)/.test(line) || earlier.has(line))
    .join("\n");
};

const only =
  (harmless: RegExp): Control =>
  ({ text, before }) =>
    harmless.test(text) ? text : before;

/** By their paths in a git folder. Hooks are the files in "hooks". */
export const CONTROLS: Readonly<Record<string, Control>> = {
  config: harmlessSettings,
  "config.worktree": harmlessSettings,
  commondir: ({ file, text, before }) =>
    (text === GIT_PLACEHOLDERS.commondir && before === undefined) ||
    (text === "../..\n" && path.basename(path.join(file, "../..")) === "worktrees")
      ? text
      : before,
  "rebase-merge/git-rebase-todo": withoutExec,
  // A strategy is the end of a program's name, and may hold slashes.
  "rebase-merge/strategy": only(new RegExp(`^${STRATEGY}?\\n?$`)),
  "sequencer/opts": only(
    new RegExp(
      `^(?:(?:\\[options\\]|\\t(?:strategy = ${STRATEGY}|(?!strategy )[a-z-]+ = [\\w=. -]*))\\n)*$`,
    ),
  ),
  // Other flags of `git apply` write files outside the work tree.
  "rebase-apply/apply-opt": only(
    /^(?:\s|'(?:-[Cp]\d+|--(?:whitespace=[a-z-]+|ignore-[a-z-]+|reject))')*$/,
  ),
};
