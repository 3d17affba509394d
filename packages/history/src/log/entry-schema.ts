import { z } from "zod";
import { COPY_ADDRESS } from "../store/store.ts";
import type { Change } from "../tree/change.ts";

const ENTRY_KINDS = [
  "checkpoint",
  "patch",
  "command",
  "between",
  "undo",
  "rewind",
  "redo",
] as const;

/** "between" is what changed between calls, by the user or by a job. */
export type LogEntryKind = (typeof ENTRY_KINDS)[number];

/** The first line of an entry, which is all that a walk through history reads. */
export interface EntrySummary {
  /** Random. It is in the name of each temporary file of the commit. */
  token: string;
  time: string;
  label: string;
  root: RootIdentity;
  kind: LogEntryKind;
  /** The toolset or conversation whose change or checkpoint this is. */
  owner?: string | undefined;
  /** The entries that this one takes back. */
  undoes?: number[] | undefined;
  /** A command has several entries if history was written while it ran. They lie after `since`. */
  call?: { token: string; since: number } | undefined;
  /** The reported calls that may have made these changes. One whose end is reported gets them. */
  awaits?: string[] | undefined;
  /** These changes came to light late, and had happened before the entry with this number. */
  precedes?: number | undefined;
  /** How much old content it keeps. */
  bytes: number;
}

export interface EntryBody {
  /** What changed although there was no copy of it. */
  notRestorable: string[];
  /** The caches that were seen to change, and that going back leaves as they are. */
  changedCaches: string[];
  changes: Change[];
}

/** Tells a folder from another that has since taken its path. */
export interface RootIdentity {
  inode: number;
  born?: number | undefined;
}

const count = z.int().min(0);
const mode = count.max(0o7777);
const isPlainName = (name: string): boolean => !/^\.{0,2}$|\0/.test(name);
const separator = process.platform === "win32" ? /[\\/]/ : "/";

const state = z
  .discriminatedUnion("kind", [
    z.object({
      kind: z.literal("file"),
      hash: z.string().regex(/^[0-9a-f]{64}$/),
      size: count,
      mode,
      uid: z.int().optional(),
      gid: z.int().optional(),
      copy: z.string().regex(COPY_ADDRESS).optional(),
    }),
    z.object({ kind: z.literal("link"), target: z.string() }),
    z.object({ kind: z.literal("folder"), mode }),
    z.object({
      kind: z.literal("uncopied"),
      id: z.string().regex(/^[\d-]+$/),
      isFolder: z.boolean(),
    }),
  ])
  .nullable();

const relativePath = z.string().refine(
  (path) =>
    path === "" ||
    path
      .replace(/^(?:\.\.\/)+/, "")
      .split(separator)
      .every(isPlainName),
);

export const entryBody: z.ZodType<EntryBody> = z.object({
  notRestorable: z.array(z.string()),
  changedCaches: z.array(z.string()).default([]),
  changes: z.array(z.object({ path: relativePath, before: state, after: state })),
});

export const rootIdentity = z.object({ inode: z.number(), born: z.number().optional() });

export const token = z.string().regex(/^[0-9a-f-]{36}$/);

const common = { token, time: z.string(), label: z.string(), root: rootIdentity };

export const entrySummary: z.ZodType<EntrySummary> = z.union([
  z.object({
    ...common,
    version: z.literal([2, 3]),
    kind: z.enum(ENTRY_KINDS),
    owner: z.string().optional(),
    undoes: z.array(count).optional(),
    call: z.object({ token, since: count }).optional(),
    awaits: z.array(token).optional(),
    precedes: count.optional(),
    bytes: count,
  }),
  // Version 1 has the body on the same line, and all of its old content after that.
  z
    .object({ ...common, version: z.literal(1), undoes: count.optional() })
    .transform(({ undoes, ...rest }): EntrySummary => ({
      ...rest,
      ...(undoes ? { kind: "undo", undoes: [undoes] } : { kind: "patch" }),
      bytes: 0,
    })),
]);
