import type { Root } from "@x/fs-confine";
import type { PathOptions } from "@x/paths";
import { addEntry } from "../log/log.ts";
import { catchUp } from "../record/catch-up.ts";
import type { Progress } from "../record/scan.ts";
import { givenScope, type ScopeOptions } from "../record/scope.ts";
import { hasBaseline } from "../state/state-folder.ts";
import { openProject } from "../tree/project.ts";
import { orFail } from "../tree/restate.ts";
import { type RecoveryNote, whenRecovered } from "./recover.ts";

export interface CheckpointOptions extends PathOptions, ScopeOptions {
  label?: string | undefined;
  /** Whose changes a rewind to it takes back. Default: every owner's. */
  owner?: string | undefined;
  /** With false, a tree that has no copy yet gets none, and only patches can be rewound. */
  record?: boolean | undefined;
  /** Called during a copy that takes over a second. Throw from it to stop the copy. */
  onProgress?: ((progress: Progress) => void) | undefined;
}

/** Marks the present state of the tree, for `diff` and `rewind`. */
export async function checkpoint(
  root: string | Root,
  options: CheckpointOptions = {},
): Promise<{ id: string } & RecoveryNote> {
  const project = openProject(root, options);
  const { label = "checkpoint", owner, record = true, onProgress } = options;
  const scope = givenScope(options);
  return whenRecovered(project, (tree) =>
    orFail("recording the project", async () => {
      if (record || hasBaseline(project))
        await catchUp(project, tree, { scope, owner, onProgress });
      return {
        id: String(await addEntry(project, { kind: "checkpoint", label, owner, changes: [] })),
      };
    }),
  );
}
