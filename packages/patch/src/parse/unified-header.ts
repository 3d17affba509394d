import { quote } from "@x/paths";
import { showLine, trimEnd } from "../match/line-text.ts";
import { decodeName, gitHeaderPath, parseSide, sharedPath } from "./file-name.ts";
import { isFileHeader } from "./formats.ts";
import type { Reader } from "./reader.ts";

/** What the lines above a file's hunks say. */
export interface FileHeader {
  path: string;
  isGit: boolean;
  action: "edit" | "create" | "delete";
  renamedFrom?: string | undefined;
  executable?: boolean | undefined;
  blobId?: string | undefined;
  /** The header implies a change of content, so hunks must follow. */
  needsHunks: boolean;
}

const GIT_FIELD =
  /^(old mode|new mode|new file mode|deleted file mode|index|(?:dis)?similarity index|(?:rename|copy) (?:from|to)) (.*?)\r?$/s;

const BACKUP_ENDING = /(?:\.orig|\.old|\.bak|~)$/;

/** Reads from a `diff --git` line or a `---` line up to the first hunk. */
export function readFileHeader(reader: Reader): FileHeader {
  if (reader.peek().startsWith("diff --c"))
    throw reader.invalid("combined diffs are not supported.");
  const isGit = reader.peek().startsWith("diff --git ");
  const gitPath = isGit ? gitHeaderPath(reader.next()) : undefined;
  const fields = isGit ? readGitFields(reader) : new Map<string, string>();
  refuseUnsupported(reader, fields);
  const sides = isFileHeader(reader) ? [reader.next(), reader.next()].map(parseSide) : [];
  const [oldSide, newSide] = sides;

  const [from, to] = [fields.get("rename from"), fields.get("rename to")];
  const [oldMode, newMode] = [fields.get("old mode"), fields.get("new mode")];
  if (!from !== !to || (oldMode && !newMode)) throw reader.cutOff("a file's header is incomplete");
  const names =
    from && to
      ? { path: decodeName(to), renamedFrom: decodeName(from) }
      : namesOf(reader, oldSide?.name, newSide?.name, gitPath);

  const isNew = oldSide?.hasFile === false || fields.has("new file mode");
  const isGone = newSide?.hasFile === false || fields.has("deleted file mode");
  if (isNew && isGone) throw reader.invalid("a file cannot be both new and deleted.");
  const mode = newMode ?? fields.get("new file mode");
  const executable = mode === undefined ? undefined : (Number.parseInt(mode, 8) & 0o100) !== 0;
  const [blobId, newBlobId] = blobIds(fields.get("index"));
  const header = { ...names, isGit, executable, blobId };

  if (isNew) {
    const needsHunks = newBlobId === undefined ? sides.length > 0 : !isEmptyBlob(newBlobId);
    return { ...header, action: "create", needsHunks };
  }
  if (isGone) {
    return {
      ...header,
      action: "delete",
      needsHunks: blobId !== undefined && !isEmptyBlob(blobId),
    };
  }
  const isAlike = (fields.get("similarity index") ?? "100%") === "100%" && blobId === newBlobId;
  const saysAll = sides.length === 0 && isAlike && (from !== undefined || mode !== undefined);
  return { ...header, action: "edit", needsHunks: !saysAll };
}

/** The ids on an `index` line. Zeros stand for no file. */
function blobIds(field = ""): (string | undefined)[] {
  const ids = /^([0-9a-f]{4,})\.\.([0-9a-f]*)/.exec(field)?.slice(1) ?? [];
  return ids.map((id) => (/^0{4,}$/.test(id) ? undefined : id));
}

/** These start git's id for an empty file, under SHA-1 and under SHA-256. */
function isEmptyBlob(id: string): boolean {
  return /^(?:e69d|473a)/.test(id);
}

/** Refuses the line that diff prints in place of a change that it cannot show. */
export function refuseUnshownChange(reader: Reader): void {
  const line = reader.peek();
  if (/^(?:GIT binary patch|Binary files .* differ)\r?$/.test(line)) {
    throw reader.invalid(`binary patches are not supported: ${showLine(line)}.`);
  }
  if (/^Submodule \S+ [0-9a-f]+\.\./.test(line))
    throw reader.invalid("submodules are not supported.");
  if (/^Only in \S+: /.test(line)) {
    throw reader.invalid(`${showLine(line)} leaves out a file. Make the diff with "diff -ruN".`);
  }
}

function readGitFields(reader: Reader): Map<string, string> {
  const fields = new Map<string, string>();
  for (let match; (match = GIT_FIELD.exec(reader.peek())); reader.next()) {
    const [, name = "", value = ""] = match;
    fields.set(name, name.startsWith("rename") ? value : trimEnd(value));
  }
  return fields;
}

function refuseUnsupported(reader: Reader, fields: Map<string, string>): void {
  refuseUnshownChange(reader);
  for (const [name, value] of fields) {
    if (name.startsWith("copy")) {
      throw reader.invalid(`copies are not supported. Make the diff with "-M" and without "-C".`);
    }
    const mode = name === "index" ? value.split(" ")[1] : name.endsWith("mode") ? value : undefined;
    if (mode === "120000") throw reader.invalid("symbolic links are not supported.");
    if (mode === "160000") throw reader.invalid("submodules are not supported.");
    if (mode !== undefined && !/^(?:100)?[0-7]{3}$/.test(mode)) {
      throw reader.invalid(`${showLine(mode)} is not a file mode. Use 100644 or 100755.`);
    }
  }
}

function namesOf(
  reader: Reader,
  oldName: string | undefined,
  newName: string | undefined,
  gitPath: string | undefined,
): Pick<FileHeader, "path" | "renamedFrom"> {
  const names = [oldName, newName].filter((name) => name !== undefined);
  if (gitPath !== undefined) {
    if (names.every((name) => name === gitPath || name.endsWith(`/${gitPath}`))) {
      return { path: gitPath };
    }
    throw reader.invalid(`the header of ${quote(gitPath)} goes on to name another file.`);
  }
  if (!oldName || !newName) {
    const path = newName?.replace(/^b\//, "") ?? oldName?.replace(/^a\//, "");
    if (path === undefined) throw reader.invalid("a file's header has no name.");
    return { path };
  }
  const path =
    sharedPath(oldName, newName) ?? sharedPath(oldName.replace(BACKUP_ENDING, ""), newName);
  if (path !== undefined) return { path };
  if (names.some((name) => /^(?:[ab]\/)?dev\/null$/.test(name))) {
    throw reader.invalid(`a new or deleted file needs "/dev/null", with nothing before it.`);
  }
  if (oldName.startsWith("a/") && newName.startsWith("b/")) {
    return { path: newName.slice(2), renamedFrom: oldName.slice(2) };
  }
  throw reader.invalid(
    `the header names both ${quote(oldName)} and ${quote(newName)}. Write "--- a/PATH" and "+++ b/PATH".`,
  );
}
