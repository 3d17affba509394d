import { utf16AsUtf8 } from "@x/paths/internal";
import { type Change, isFolder, isSameState, type PathState } from "../tree/change.ts";
import { type ByteString, toByteString, toBytes } from "./byte-string.ts";
import { diffLines } from "./diff-lines.ts";

/** A change with the content of its two sides. */
export interface DiffedFile extends Change {
  oldBytes: Buffer | undefined;
  newBytes: Buffer | undefined;
  /** The path that its content had before. */
  origin: string | undefined;
  /** Why no lines are shown. Any but "same" is the first word of the sentence that says so. */
  withheld?: "same" | "Secret" | "Uncopied" | "Large" | "Further" | "Unavailable";
}

/** Finding the shortest diff can take very long. Past this, a longer one is shown. */
const TIME_BUDGET_MS = 1000;

interface DiffSide {
  path: string;
  mode: string;
  bytes: Buffer;
}

/** Writes changes as a git diff, with each file's real mode. UTF-16 is shown as UTF-8. */
export function gitDiff(files: readonly DiffedFile[]): Buffer {
  const deadline = Date.now() + TIME_BUDGET_MS;
  const deleted = new Map(
    files.filter(({ after }) => after === null).map((file) => [file.path, file]),
  );
  const sources = new Map<DiffedFile, DiffedFile>();
  for (const file of files) {
    const source = deleted.get(file.origin ?? "");
    if (source && (file.before === null || isFolder(file.before))) sources.set(file, source);
  }
  const moved = new Set(sources.values());
  const sections = files
    .filter((file) => !moved.has(file) && !isSameState(file.before, file.after))
    .flatMap((file) => {
      const source = sources.get(file) ?? file;
      const from = sideOf(source.path, source.before, source.oldBytes);
      const to = sideOf(file.path, file.after, file.newBytes);
      if (source.before?.kind !== "link" || !to) return section(from, to, deadline, file.withheld);
      return [section(from, undefined, deadline), section(undefined, to, deadline, file.withheld)];
    });
  return toBytes(sections.join(""));
}

function sideOf(path: string, state: PathState, bytes: Buffer | undefined): DiffSide | undefined {
  if (state?.kind === "link") return { path, mode: "120000", bytes: Buffer.from(state.target) };
  if (state?.kind === "uncopied") return { path, mode: "100644", bytes: Buffer.of() };
  if (state?.kind !== "file") return undefined;
  return { path, mode: (0o100000 | (state.mode & 0o777)).toString(8), bytes: bytes ?? Buffer.of() };
}

function section(
  from: DiffSide | undefined,
  to: DiffSide | undefined,
  deadline: number,
  withheld?: DiffedFile["withheld"],
): ByteString {
  const [oldPath, newPath] = [(from ?? to)?.path, (to ?? from)?.path];
  const [oldName, newName] = [quoteName(`a/${oldPath}`), quoteName(`b/${newPath}`)];
  const lines = [`diff --git ${oldName} ${newName}`];
  if (!from) lines.push(`new file mode ${to?.mode}`);
  else if (!to) lines.push(`deleted file mode ${from.mode}`);
  else {
    if (from.mode !== to.mode) lines.push(`old mode ${from.mode}`, `new mode ${to.mode}`);
    if (from.path !== to.path) {
      lines.push(`rename from ${quoteName(from.path)}`, `rename to ${quoteName(to.path)}`);
    }
  }
  const [oldBytes, newBytes] = [from?.bytes ?? Buffer.of(), to?.bytes ?? Buffer.of()];
  if (withheld ? withheld === "same" : oldBytes.equals(newBytes)) return `${lines.join("\n")}\n`;
  const [left, right] = [from ? oldName : "/dev/null", to ? newName : "/dev/null"];
  const oldText = toByteString(utf16AsUtf8(oldBytes));
  const newText = toByteString(utf16AsUtf8(newBytes));
  // The texts are equal if only the encoding has changed.
  if (withheld || oldText === newText || oldText.includes("\0") || newText.includes("\0")) {
    return `${lines.join("\n")}\n${withheld ?? "Binary"} files ${left} and ${right} differ\n`;
  }
  const tabbed = (name: string): string => (name.includes(" ") ? `${name}\t` : name);
  lines.push(`--- ${tabbed(left)}`, `+++ ${tabbed(right)}`);
  return `${lines.join("\n")}\n${diffLines(oldText, newText, deadline)}`;
}

/** Quotes as git does, except that visible letters outside ASCII stay readable. */
function quoteName(name: string): ByteString {
  const octal = (character: string): string =>
    Array.from(Buffer.from(character), (byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");
  const escaped = name.replace(/["\\]/g, "\\$&").replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, octal);
  return toByteString(escaped === name ? name : `"${escaped}"`);
}
