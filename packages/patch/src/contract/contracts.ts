import type { PathOptions } from "@x/paths";

/** A structured patch. Every hash is SHA-256 in lowercase hex. */
export interface PatchSetV1 {
  schemaVersion: 1;
  /** Compared with the policy's `expectedSnapshotHash`, when there is one. */
  snapshotHash: string;
  operations: PatchOperation[];
  contractHash?: string | undefined;
  requirementIds?: string[] | undefined;
  proposedTests?: string[] | undefined;
}

/** `baseHash` is the hash of the file before the patch's first operation, under its old name. */
export type PatchOperation =
  | { kind: "create"; path: string; content: string }
  | { kind: "edit"; path: string; baseHash: string; oldText: string; newText: string }
  | { kind: "delete"; path: string; baseHash: string }
  | { kind: "rename"; from: string; path: string; baseHash: string };

/** What a file tool asks for. With `baseHash`, a file that has other bytes is refused. */
export type FileEdit =
  | { kind: "write"; path: string; content: string | Uint8Array; baseHash?: string | undefined }
  | {
      kind: "replace";
      path: string;
      oldText: string;
      newText: string;
      /** Replace every occurrence. Without it, `oldText` must occur once. */
      all?: boolean | undefined;
      baseHash?: string | undefined;
    };

/** What a patch may do. */
export interface PatchPolicy extends PathOptions {
  /** Path rules for what may change. Leave it out for the whole root; `[]` allows nothing. */
  allowedPaths?: readonly string[] | undefined;
  /** Default: 200. */
  maxOperations?: number | undefined;
  /** Default: 5 MiB. */
  maxChangedBytes?: number | undefined;
  allowDeletes?: boolean | undefined;
  allowRenames?: boolean | undefined;
  /** The `snapshotHash` that a structured patch must carry. */
  expectedSnapshotHash?: string | undefined;
  /** Permissions of a new file. Default: the Root's, or 0o600. */
  fileMode?: number | undefined;
  /** Permissions of a new folder. Default: the Root's, or 0o700. */
  dirMode?: number | undefined;
}

export interface PreparedPatch {
  root: string;
  patch: PatchSetV1;
  operations: PreparedOperation[];
  changedBytes: number;
}

/** One operation, for review. Its text is decoded as UTF-8, and is never what gets written. */
export type PreparedOperation = { path: string; absPath: string; mode: number } & (
  | { kind: "create"; content: string }
  | { kind: "edit"; before: string; after: string }
  | { kind: "delete"; before: string }
  | { kind: "rename"; from: string; absFrom: string; before: string }
);
