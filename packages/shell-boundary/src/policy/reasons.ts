// The only place where a finding becomes English.
import { escapeLine, quote } from "@x/paths";
import { type Cause, CONCERNS, type Finding } from "../analysis/findings.ts";

const MAX_REASONS = 12;

/** Whole sentences that are safe to show, the gravest first. */
export function reasonsFor(findings: readonly Finding[]): string[] {
  if (findings.length === 0) return [];
  const rank = ({ concern }: Finding): number => CONCERNS.indexOf(concern);
  const sorted = findings.toSorted((a, b) => rank(a) - rank(b));
  const shown = sorted.length <= MAX_REASONS ? sorted : sorted.slice(0, MAX_REASONS - 1);
  const reasons = [...new Set(shown.map(sentenceFor))];
  const more = sorted.length - shown.length;
  return more === 0 ? reasons : [...reasons, `There are ${more} more reasons.`];
}

function sentenceFor({ cause, step, path = "", detail = "" }: Finding): string {
  const wording = WORDING[cause];
  const sentence = /^[A-Z]/.test(wording) ? wording : `STEP ${wording}`;
  const filled = sentence.replace(/STEP|PATH|NAME|DETAIL/g, (blank) => {
    if (blank === "DETAIL") return escapeLine(detail);
    return excerpt(blank === "STEP" ? step : blank === "PATH" ? path : detail);
  });
  return `${filled}.`;
}

/** Quotes enough of a text to find it in the command. */
function excerpt(text: string): string {
  return quote(text.length > 120 ? `${text.slice(0, 117)}...` : text);
}

const LEAVES = "so the whole line has to run outside the sandbox";

/** One that starts in lower case follows the step. NAME is the detail in quotes. */
const WORDING: Readonly<Record<Cause, string>> = {
  "formats-disk": "formats a disk",
  "overwrites-disk": "overwrites a disk",
  "wipes-system": "wipes the system or the home folder",
  "stops-machine": "stops the machine",
  "fork-bomb": "is a fork bomb",
  "deny-rule": "matches the deny rule NAME",
  "too-large": "is too large to check: it has DETAIL",

  "starts-outside": "The working directory PATH is outside the project",
  "moves-outside": "moves to PATH, which is outside the project",
  "moves-outside-by-link": "moves to PATH, which a link takes outside the project",
  "path-outside": "reaches PATH, which is outside the project",
  "path-outside-by-link": "reaches PATH, which a link takes outside the project",
  "finds-link-outside": "would reach PATH, a link that leaves the project",

  "starts-in-secret": "The working directory PATH is a secret folder",
  "moves-to-secret": "moves to PATH, a secret folder",
  "touches-secret": "touches the secret PATH",
  "finds-secret": "would reach PATH, a secret",
  "finds-link-to-secret": "would reach PATH, a link to a secret",
  "prints-credential": "could print a secret: PATH holds a credential",
  "changes-protected": "changes PATH, which is protected",
  "finds-protected": "would reach PATH, which is protected",

  "starts-in-scratch":
    'The working directory PATH is outside the project. A "cd" to it needs no approval',
  "invalid-bash": "is not valid bash (DETAIL)",
  "reserved-character": "holds a control character that bash reserves",
  "split-operator": "splits an operator over two lines",
  "unreadable-substitution": "holds a command that cannot be read",
  "path-too-long": "reaches PATH, which is too large to check: it has DETAIL",
  "path-unfollowable": "reaches PATH, which cannot be followed",
  "finds-unsearchable": "would reach PATH, which cannot be searched for secrets",
  "names-by-hash": "names a file or folder by its hash, so it could be a secret",
  "attributes-show-secret": 'could print a secret, because of a "diff" line in PATH',

  "moves-to-unknown": "moves to a folder that is not known before it runs",
  "moves-to-unmade": "moves to a folder that an earlier command has yet to make",
  "runs-in-unknown": "runs in a folder that is not known",
  "removes-cache": "removes PATH, which is protected and which undo does not bring back",

  "computed-path": "takes PATH, which is only known at run time",
  "path-through-new-link":
    "reaches PATH, which an earlier part of the command may have made into a link",
  "glob-meets-new-link": "has a glob that could match a link made just before",
  "link-beside-commands": "makes or moves a link while other commands are running",
  "name-like-flag": "makes a name that a glob would pass on as a flag",
  "sets-powerful-variable": "sets DETAIL, which can change what other commands do",
  "dependent-variables": "sets variables that may depend on each other",
  "exports-unseen-value": "exports a variable without showing its value",
  assigns: "assigns to a variable",
  "evaluates-text": "has bash evaluate text that is only known at run time",
  "evaluates-operands": "has bash evaluate its operands",
  "evaluates-arithmetic": "has bash evaluate variables as arithmetic",
  "unclear-here-document": "starts a here-document that has no clear end",
  "depends-on-settings": "uses syntax whose meaning depends on the shell's settings",
  "rearranges-descriptors": "rearranges descriptors other than the two outputs",
  "reads-choice": "reads a choice at run time",
  "defines-function": "defines a function, which can stand in for any command",
  "starts-coprocess": "starts a coprocess",
  "unknown-syntax": "uses syntax that cannot be read",

  "computed-program": "runs a program that is only named at run time",
  "hides-command": "starts a command that the text does not show in full",
  "changes-shell": "changes the shell in a way that cannot be followed",
  "changes-options": "changes how bash reads what follows",
  "runs-text": "runs text as a command",
  "sources-file": "runs a file in the current shell",
  "may-assign": "may assign to a variable",
  "tests-computed-value": "tests a value that is only known at run time",
  "evaluates-name": "evaluates a variable's name",
  "computed-find-word": "has a word in the command for find that is only known at run time",
  "builds-from-names": "builds a command from the names it finds",
  "folders-from-file": "takes its folders from a file",
  "unclear-sed": "has a sed script or flag whose effect cannot be told",
  "shows-binary-files": "has a flag with which git could print a committed secret",

  "asks-to-leave": "The command asks to run outside the sandbox",
  "needs-network": `needs the network, ${LEAVES}`,
  "needs-login": `needs the user's login and the network, ${LEAVES}`,
  "needs-machine": `acts on this machine or its services, ${LEAVES}`,
  "needs-git-settings": `changes git's own settings, ${LEAVES}`,
  "needs-work-tree": `may change the repository above the project, ${LEAVES}`,
  "needs-signing-key": `needs the user's signing key, ${LEAVES}`,

  "runs-hook": "would run the hook NAME outside the sandbox, which no rule allows",
  "runs-driver":
    "could run the program of the setting NAME outside the sandbox, which no rule allows",
  "names-program": "names a program for git to run outside the sandbox, which no rule allows",
  "remote-in-project":
    "could take PATH for a repository in the project, and use it outside the sandbox, which no rule allows",

  "asks-for-hosts": "The command asks to reach DETAIL",
  "no-rule": "No rule allows STEP",
  "no-rule-for-any-remote":
    'runs in a repository whose remotes a command could have chosen, so only a rule for any remote holds, such as "git push *"',
  "no-rule-to-act": "is not known to be read-only, and no rule allows it",
  "no-rule-to-write": "writes a file, and no rule allows it",
  "writes-on-manual": "writes a file, which asks on the manual rung",
  "no-rule-to-leave": "No rule lets STEP run outside the sandbox",
  "shares-line": "does not need to leave the sandbox. Send it as a command of its own",
};
