import { errnoCode, escapeLine } from "@x/paths";

/** The codes of x-kit's own refusals. A system failure keeps its errno, such as "ENOENT". */
export type ToolErrorCode =
  | "OUTSIDE_ROOT"
  | "SECRET_PATH"
  | "PROTECTED_PATH"
  | "READ_ONLY_ROOT"
  | "IS_ROOT"
  | "INVALID_PATH"
  | "SPECIAL_FILE"
  | "NOT_UTF8"
  | "TOO_LARGE"
  | "TREE_CHANGED"
  | "NOT_DURABLE"
  | `E${string}`;

/** A failure whose message is fit for a model: it names the caller's path, and none of the host's. */
export class ToolError extends Error {
  override readonly name = "ToolError";
  readonly code: ToolErrorCode;

  constructor(code: ToolErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

const TEXTS: Record<string, string> = {
  ENOENT: "no such file or directory",
  EACCES: "permission denied",
  EPERM: "permission denied",
  ENOTDIR: "not a directory",
  EISDIR: "is a directory",
  ELOOP: "too many levels of symbolic links",
  ENAMETOOLONG: "file name too long",
  ENOSPC: "no space left on device",
  EMFILE: "too many open files",
  ENFILE: "too many open files",
};

/** What a Root adds to the bare code that `fsErrorMessage` gives for these. */
const EXPLANATIONS: Record<string, string> = {
  EEXIST: "it already exists",
  ENOTEMPTY: "the directory is not empty",
  EBUSY: "it is in use",
  EROFS: "the file system is read-only",
  EDQUOT: "the disk quota is used up",
  EILSEQ: "a name on the way is not UTF-8",
  EXDEV: "the destination is on another file system",
};

/** Words a system error as `<file>: <text>`. Node's own message would show the host's path. */
export function fsErrorMessage(err: unknown, file: string): string {
  const code = errnoCode(err);
  const text = code === undefined ? "i/o error" : (TEXTS[code] ?? `i/o error (${code})`);
  return `${escapeLine(file)}: ${text}`;
}

export function refusal(code: ToolErrorCode, file: string, why: string): ToolError {
  return new ToolError(code, `${escapeLine(file)}: ${why}`);
}

/** Restates a system error for `file`. A ToolError, or a fault in the calling code, is unchanged. */
export function toToolError(error: unknown, file: string): unknown {
  const code = errnoCode(error);
  if (error instanceof ToolError || code === undefined || !/^E[A-Z0-9]+$/.test(code)) return error;
  const explanation = code in EXPLANATIONS ? `: ${EXPLANATIONS[code]}` : "";
  return new ToolError(code as `E${string}`, fsErrorMessage(error, file) + explanation, {
    cause: error,
  });
}

/** A link, or a gap, turned up where the judged path has none. The path must be judged again. */
export class TreeChanged extends Error {}

/** Whether an error means that a path no longer leads where it did. */
export function isGone(error: unknown): boolean {
  return error instanceof TreeChanged || ["ENOENT", "ENOTDIR"].includes(errnoCode(error) ?? "");
}
