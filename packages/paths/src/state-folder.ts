import { createHash } from "node:crypto";
import path from "node:path";
import { homeFolder } from "./home-folder.ts";
import { tracePath } from "./trace.ts";

/**
 * Names the folder that holds one root's history, journal, grants and audit log. `root` must be
 * canonical. Nothing is created: whoever writes there makes the folder, owner-only.
 */
export function stateFolder(root: string, stateDir?: string): string {
  const label = path
    .basename(root)
    .replace(/[^\w-]/g, "_")
    .slice(0, 40);
  const digest = createHash("sha256").update(root).digest("hex").slice(0, 16);
  return path.join(stateHome(stateDir), `${label}-${digest}`);
}

/** The parent of every root's state folder, with links resolved as far as they can be. */
export function stateHome(stateDir?: string): string {
  const home = path.resolve(stateDir ?? path.join(platformStateHome(), "x-kit"));
  const trace = tracePath(home);
  return trace.error === undefined ? trace.path : home;
}

function platformStateHome(): string {
  const { XDG_STATE_HOME, LOCALAPPDATA } = process.env;
  // The XDG specification has a relative value ignored. It could also point into the project.
  if (XDG_STATE_HOME && path.isAbsolute(XDG_STATE_HOME)) return XDG_STATE_HOME;
  if (process.platform === "win32") return LOCALAPPDATA ?? path.join(homeFolder(), "AppData/Local");
  const below = process.platform === "darwin" ? "Library/Application Support" : ".local/state";
  return path.join(homeFolder(), below);
}
