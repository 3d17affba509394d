import { randomUUID } from "node:crypto";
import nodeFs from "node:fs";
import path from "node:path";
import type { Root } from "@x/fs-confine";
import { type PathOptions, quote } from "@x/paths";
import { newestNumber } from "../log/log.ts";
import type { Baseline } from "../record/baseline.ts";
import { catchUp } from "../record/catch-up.ts";
import { finishRecording, type Recorded } from "../record/finish.ts";
import { splitHardLinks } from "../record/hard-links.ts";
import { openRecording, type OpenRecording } from "../record/open-recordings.ts";
import { diskRoom, type Progress } from "../record/scan.ts";
import { scopeOf, type ScopeOptions } from "../record/scope.ts";
import type { Review, SetAside } from "../record/set-aside.ts";
import { openProject, outsideRoot } from "../tree/project.ts";
import { isRaw } from "../tree/raw-name.ts";
import { ancestorsOf, isAtOrBelow } from "../tree/relative-path.ts";
import { orFail } from "../tree/restate.ts";
import { type RecoveryNote, whenRecovered } from "./recover.ts";

export interface RecordingOptions extends PathOptions, ScopeOptions {
  /** What history calls the command if `finish` gives no label, or is never called. */
  label?: string | undefined;
  /** The toolset or conversation that runs it. */
  owner?: string | undefined;
  /** Absolute paths of git folders outside the root that it may write. */
  gitFolders?: readonly string[] | undefined;
  /** For what outlasts its call. Its changes count as made between calls. A rewind calls `stop`. */
  job?: { stop: () => void } | undefined;
  /** For a sandboxed command: hard links are split first, and protected paths are set aside after. */
  sandbox?: { writesGit: boolean } | undefined;
  /** Called during a copy that takes over a second. Throw from it to stop the copy. */
  onProgress?: ((progress: Progress) => void) | undefined;
}

export type RecordedChange = Recorded & RecoveryNote;

export type Recording = RecoveryNote &
  (
    | {
        kind: "recording";
        /** Absolute paths that undo could not restore. The command should not be able to change them. */
        readOnly: string[];
        /** What a running job had made since the last call, and may not leave. */
        setAside: SetAside[];
        /** Enters what has changed into history. If this process dies first, the next one does. */
        finish: (
          label?: string,
          options?: { review?: Review | undefined },
        ) => Promise<RecordedChange>;
      }
    | { kind: "too-large"; reason: string }
  );

/** No sandbox can guard many more. */
const MAX_READ_ONLY = 1000;

/**
 * Makes sure that there is a copy of the tree, so that whatever changes before `finish` can be
 * undone, other than what went through x-kit. It holds no lock in between.
 */
export async function startRecording(
  root: string | Root,
  options: RecordingOptions = {},
): Promise<Recording> {
  const project = openProject(root, options);
  const { label = "command", owner, job, sandbox, onProgress } = options;
  const scope = scopeOf(options);
  const top = project.confinement.root;
  const gitFolders = outsideRoot(project, options.gitFolders ?? []);
  const isClosed = (folder: string): boolean =>
    folder === ".git"
      ? job !== undefined || sandbox?.writesGit === false
      : !gitFolders.some((open) => isAtOrBelow(folder, open));

  return whenRecovered(project, (tree) =>
    orFail("recording the project", async (): Promise<Recording> => {
      let closedGit: string[] = [];
      let uncopied: string[] = [];
      const { setAside } = await catchUp(project, tree, {
        scope,
        gitFolders,
        owner,
        onProgress,
        skip: (baseline) => baseline.gitFolders.filter(isClosed),
        async andThen(baseline) {
          closedGit = baseline.gitFolders.filter(isClosed);
          const canSplit = sandbox !== undefined && project.fs === nodeFs;
          const linked = canSplit
            ? await splitHardLinks(tree, baseline, {
                skipped: closedGit,
                roomBytes: diskRoom(project),
              })
            : [];
          uncopied = [...linked, ...othersUncopied(baseline, owner)].filter(
            (each) => !closedGit.some((folder) => isAtOrBelow(each, folder)),
          );
        },
      });
      const reason = whyNotGuardable(uncopied);
      if (reason !== undefined) return { kind: "too-large", reason };
      const recording: OpenRecording = {
        token: randomUUID(),
        label: String(label),
        owner,
        isJob: job !== undefined,
        since: newestNumber(project),
        closedGit,
        setsAside: sandbox ? (sandbox.writesGit ? "all" : "new") : "none",
      };
      const letGo = await openRecording(project, recording, job?.stop);
      let result: Promise<RecordedChange> | undefined;
      return {
        kind: "recording",
        readOnly: [...new Set(uncopied.map((each) => path.join(top, guardFor(each))))].sort(),
        setAside,
        finish: (name = label, { review } = {}) =>
          (result ??= whenRecovered(project, (later) =>
            finishRecording(project, later, { ...recording, label: name }, review),
          ).finally(letGo)),
      };
    }),
  );
}

/** A mount takes only a name that is UTF-8, so any other is guarded by the folder above it. */
function guardFor(uncopied: string): string {
  return [uncopied, ...ancestorsOf(uncopied)].find((each) => !isRaw(each)) ?? "";
}

function whyNotGuardable(uncopied: readonly string[]): string | undefined {
  if (uncopied.length > MAX_READ_ONLY)
    return `the project has more than ${MAX_READ_ONLY} separate parts that are too large to copy`;
  const inRoot = uncopied.find((each) => guardFor(each) === "");
  return (
    inRoot &&
    `${quote(inRoot)} has no copy, and cannot be made read-only until it has a name that is UTF-8`
  );
}

/** What an owner's own commands have made is theirs to change, copy or no copy. */
function othersUncopied(baseline: Baseline, owner: string | undefined): string[] {
  return [...baseline.unusual]
    .filter(
      ([, { state, maker }]) =>
        state.kind === "uncopied" && (maker === undefined || maker !== owner),
    )
    .map(([each]) => each);
}
