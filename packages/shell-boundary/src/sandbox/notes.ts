import fs from "node:fs";
import path from "node:path";
import { pathBelow, quote } from "@x/paths";
import type { ProcessEnd, Sandboxed, StopReason, View } from "@x/sandbox";

/** What a command ran in. */
export interface Scene {
  view: View;
  cwd: string;
  /** The paths of the hidden secrets and sockets. */
  hidden: string[];
  /** Those that a note has named already. */
  namedSecrets: Set<string>;
  /** What is read-only because it has no copy. The recorder has a note of its own for that. */
  heldBack: readonly string[];
  /** The root is a subfolder of a repository, and the rest of that was not shown. */
  isCutOff: boolean;
  /** It needed no network and wrote nothing, so a sign in its output is text that it read. */
  readOnly: boolean;
}

const WAY_OUT =
  "If the command needs that, run it again with `unsandboxed: true`, which asks the user.";
const SIGNS: [RegExp, string][] = [
  [
    /EAI_AGAIN|ENOTFOUND\b|ENETUNREACH|UnknownHostException|(?:Could not|Couldn't) resolve (?:host|proxy)|name resolution|Network is unreachable|dns error/i,
    `it has no network but an HTTP proxy, and this program did not use the one in HTTPS_PROXY. ${WAY_OUT}`,
  ],
  [
    /ECONNREFUSED|Failed to connect|Couldn't connect|Connection refused/i,
    'it has a loopback of its own. Start a server there with `background: true`, or ask for a port of the user\'s machine with `hosts: ["localhost:PORT"]`.',
  ],
  [
    /EADDRINUSE|Address already in use|Port \d+ is (?:already )?in use/i,
    "its commands share one loopback, on which a job or an allowed port of the user's machine may hold that port. `ps` and `kill` do not see a job: stop it with the job tool, or use another port.",
  ],
  [/could not (?:lock|write) config file/i, `git's settings are read-only in it. ${WAY_OUT}`],
  [
    // Node reports a folder that it could not make, as for `npm install -g`, as missing.
    /EROFS|Read-only file system|ENOENT.*mkdir '\S*\/lib\/node_modules\//i,
    `toolchains and system folders are read-only, so install into the project or /tmp. Also, .git is writable only on a line that names a git command which writes, in the foreground. ${WAY_OUT}`,
  ],
  [
    /EBUSY|resource busy/i,
    `secrets, .git and the folders that hold them cannot be moved or removed. ${WAY_OUT}`,
  ],
  [/gpg failed|failed to sign/i, `it has no signing keys. ${WAY_OUT}`],
];
const STOPS: Partial<Record<StopReason, string>> = {
  "disk-limit":
    "The command was stopped because the disk is nearly full. Remove what it wrote, in the project or in /tmp.",
  "process-limit": "The command was stopped because it started too many processes.",
  restart: "The command was stopped because the sandbox had to be started again.",
};
const LEFT_PROCESSES =
  "Background processes end with the command. To keep one running, start it without `&`, with `background: true`.";
const MISSING =
  /ENOENT|No such file or directory|Cannot (?:find (?:module|package)|read file)|not a git repository/i;
export const HELD_BACK = /EROFS|Read-only file system|EBUSY|resource busy/i;
const DENIED = /EACCES|EPERM|Permission denied|Operation not permitted/;
/** An absolute path, or one that climbs. An import that climbs starts from a file, not from `cwd`. */
const PATH = /(?<=[\s'"])(?:\/\w|(?<!module ')\.\.\/)[^\s'":]*/g;
const MAX_NAMED = 10;

/** Tells a model what is unusual about the sandbox that a command starts in. */
export function explainSetting({ wasRestarted, takenPorts }: Sandboxed): string[] {
  const restarted =
    "The sandbox had ended and was started again. /tmp is as it was, but earlier jobs have ended.";
  return [
    ...(wasRestarted ? [restarted] : []),
    ...takenPorts.map(
      (port) => `localhost:${port} leads to a server in the sandbox, not to the user's machine.`,
    ),
  ];
}

/** Tells a model why a command was stopped, or what the sandbox may have had to do with a failure. */
export function explainEnding(ending: ProcessEnd, scene: Scene | undefined): string[] {
  const { stoppedBy, exitCode, output, leftProcesses } = ending;
  const stop = stoppedBy && STOPS[stoppedBy];
  if (stop !== undefined) return [stop];
  const notes = leftProcesses && stoppedBy === undefined ? [LEFT_PROCESSES] : [];
  if (scene === undefined) return notes;
  const hasFailed = exitCode !== 0 && stoppedBy !== "aborted";
  // A pipeline such as "npm install | tail" succeeds whatever happens to its first command.
  const seemsFailed = hasFailed || (!scene.readOnly && /error|fatal/i.test(output));
  const why = seemsFailed ? cause(scene, output) : undefined;
  const secrets = hasFailed || DENIED.test(output) ? nameSecrets(scene, scene.hidden) : [];
  return [...(why ? [why] : []), ...secrets, ...notes];
}

/** A build that cannot read ".env" may well succeed, so each secret is named once in any case. */
export function nameNewSecrets(scene: Scene): string[] {
  const unnamed = scene.hidden.filter((secret) => !scene.namedSecrets.has(secret));
  return scene.readOnly ? [] : nameSecrets(scene, unnamed);
}

export function listSome(names: string[]): string {
  const more = names.length > MAX_NAMED ? ` and ${names.length - MAX_NAMED} more` : "";
  return names.slice(0, MAX_NAMED).map(quote).join(", ") + more;
}

function nameSecrets({ view, namedSecrets }: Scene, secrets: string[]): string[] {
  for (const secret of secrets) namedSecrets.add(secret);
  const names = [...new Set(secrets)].flatMap((secret) => pathBelow(view.root, secret) ?? []);
  return names.length > 0
    ? [`The sandbox hid these secrets or sockets of the user's: ${listSome(names)}. ${WAY_OUT}`]
    : [];
}

function cause(scene: Scene, output: string): string | undefined {
  if (/^warning: update of config-file failed\nDeleted branch/im.test(output) && !scene.readOnly) {
    return "The branch is deleted. Git only failed to tidy its settings, which are read-only here.";
  }
  const namesOf = (file: string): string[] => (pathBelow(scene.view.root, file) ?? "").split("/");
  const isHeldBack = scene.heldBack.flatMap(namesOf).some((name) => output.includes(name));
  if (isHeldBack && HELD_BACK.test(output)) return undefined;
  const likely = scene.readOnly ? undefined : SIGNS.find(([sign]) => sign.test(output))?.[1];
  if (likely !== undefined) return `The sandbox is the likely cause of this failure: ${likely}`;
  const possible = possibleCause(scene, output.split("\n"));
  return possible && `The sandbox may be the cause: ${possible}. ${WAY_OUT}`;
}

function possibleCause(scene: Scene, lines: string[]): string | undefined {
  const missing = lines.filter((line) => MISSING.test(line));
  if (missing.some((line) => namesUnseenPath(scene, line))) {
    return "it shows few files outside the project, and has a /tmp of its own";
  }
  if (scene.isCutOff && missing.length > 0) {
    return "the project is a subfolder of a repository, whose other files it does not show";
  }
  const isAboutSecret = (line: string): boolean =>
    scene.hidden.some((secret) => line.includes(path.basename(secret)));
  const isDenied = lines.some((line) => DENIED.test(line) && !isAboutSecret(line));
  return isDenied && process.geteuid?.() === 0
    ? "root has no privileges in it, and so cannot change another user's files"
    : undefined;
}

function namesUnseenPath({ view, cwd }: Scene, line: string): boolean {
  // A root may hold spaces, which would end the path early.
  return (line.replaceAll(`${view.root}/`, "./").match(PATH) ?? []).some((written) => {
    const file = path.resolve(cwd, written);
    if (pathBelow(view.root, file) !== undefined || view.shows(file)) return false;
    return view.scratchPath(file) === undefined || fs.existsSync(file);
  });
}
