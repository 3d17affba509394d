import { randomUUID } from "node:crypto";
import path from "node:path";
import {
  createPathClassifier,
  homeFolder,
  pathBelow,
  type PathOptions,
  quote,
  stateFolder,
} from "@x/paths";
import { realPath } from "@x/paths/internal";
import type { Environment } from "../process/spawn.ts";
import { type Cache, findCaches, pnpmStore } from "./caches.ts";
import { holds, mountAt, outermostFirst, type ViewMount } from "./mount.ts";
import { certificateMounts, type SettingsFile, settingsFiles } from "./settings.ts";
import { privateSystemFiles, systemMounts } from "./system.ts";
import { findToolchains } from "./toolchains.ts";
import { type User, userFolders } from "./user.ts";

export interface ViewOptions extends PathOptions {
  /** The real path of the one folder of the host that commands can write. */
  root: string;
  /** The variables that commands get. They say where the user's toolchains and caches are. */
  env: Environment;
  /** More folders to show, read-only. A relative one starts from the root. */
  allowedRoots?: readonly string[] | undefined;
}

/** What a sandbox shows of the host. Planning one starts no process and makes no folder. */
export interface View {
  readonly root: string;
  /** Real paths, without those that lie in the root. */
  readonly allowedRoots: readonly string[];
  /** The folder of the host that holds `/tmp`, the home folder and what is written to caches. */
  readonly scratch: string;
  readonly plan: ViewPlan;
  /**
   * Whether a command reads the host's own content at this normalized path outside the root. It
   * says nothing of what lies below the path.
   */
  shows: (file: string) => boolean;
  /** Where a path in the sandbox's own `/tmp` or its kin is on the host. Links in it resolve inside. */
  scratchPath: (file: string) => string | undefined;
}

interface ViewPlan {
  /** Outermost first. */
  mounts: ViewMount[];
  settings: SettingsFile[];
  /** These are hidden also if they appear after the view was planned. */
  credentialFiles: string[];
  env: Environment;
}

/** The sandbox has its own of each. They are at these same paths in its scratch folder. */
export const TEMP_FOLDERS: readonly string[] = ["/tmp", "/var/tmp", "/dev/shm"];

const DEVICES: readonly string[] = ["null", "zero", "full", "random", "urandom"].map(
  (name) => `/dev/${name}`,
);

export function createView(options: ViewOptions): View {
  const { root, env, stateDir } = options;
  const allowedRoots = resolveAllowedRoots(root, options.allowedRoots);
  const stateHome = path.dirname(stateFolder(root, stateDir));
  const scratch = path.join(stateHome, "scratch", randomUUID());
  let plan: ViewPlan | undefined;
  const planned = (): ViewPlan => {
    const home = env.HOME ?? homeFolder();
    const states = [stateHome, path.dirname(stateFolder(root))];
    return (plan ??= planView({ root, env, home: realPath(home) ?? home }, allowedRoots, states));
  };
  const isSecret = (top: string, file: string): boolean => {
    const [classify, below] = [createPathClassifier(top, options), pathBelow(top, file)];
    return Boolean(below) && [`${below}`, `${below}/`].some((each) => classify(each) === "secret");
  };

  return {
    root,
    allowedRoots,
    scratch,
    get plan() {
      return planned();
    },
    shows(file) {
      if (DEVICES.includes(file)) return true;
      const { mounts, settings, credentialFiles } = planned();
      const kind = mountAt(mounts, file)?.kind;
      return (
        (kind === "read-only" || kind === "cache" || kind === "link") &&
        !/^\/(?:dev|proc)(?:\/|$)/.test(file) &&
        !credentialFiles.includes(file) &&
        !settings.some((each) => each.path === file) &&
        !allowedRoots.some((top) => isSecret(top, file))
      );
    },
    scratchPath(file) {
      const top = TEMP_FOLDERS.find((folder) => holds(folder, file));
      const mount = top === undefined ? undefined : mountAt(planned().mounts, file);
      return mount?.kind === "scratch" && mount.path === top ? path.join(scratch, file) : undefined;
    },
  };
}

function resolveAllowedRoots(root: string, given: readonly string[] = []): string[] {
  if (!Array.isArray(given)) throw new TypeError("The allowedRoots option must be a list.");
  const folders = (given as readonly string[]).map((folder) => {
    const real = realPath(`${path.resolve(root, folder)}/`);
    if (real !== undefined) return real;
    throw new TypeError(`The allowed root ${quote(folder)} is not an existing directory.`);
  });
  return [...new Set(folders)].filter((folder) => !holds(root, folder));
}

function planView(user: User, allowedRoots: string[], stateHomes: string[]): ViewPlan {
  const { root, env } = user;
  const { present, absent } = findCaches(user);
  const toolchains = findToolchains(user);
  const fixed = outermostFirst<ViewMount>([
    ...systemMounts(),
    ...privateSystemFiles(),
    ...TEMP_FOLDERS.map((at) => ({ kind: "scratch", path: at, part: at.slice(1) }) as const),
    ...homeMounts(user),
    ...toolchains.mounts,
    ...allowedRoots.map((folder) => ({ kind: "read-only", path: folder }) as const),
    { kind: "writable", path: root },
  ]);
  const isShown = (file: string): boolean =>
    ["read-only", "writable", "link"].includes(mountAt(fixed, file)?.kind ?? "");
  const hiddenFiles = fixed.flatMap((each) => (each.kind === "hidden-file" ? [each.path] : []));
  const settings = settingsFiles(user, hiddenFiles).filter(
    // A file that the user does not have cannot be added to a folder that is read-only.
    (file) => !isShown(file.path) || realPath(file.path) === file.path,
  );
  const mounts = outermostFirst<ViewMount>([
    ...fixed,
    // A variable may put a cache anywhere, and its tool has to be able to make it there.
    ...absent
      .filter((folder) => mountAt(fixed, folder) === undefined)
      .map((folder, index) => ({ kind: "scratch", path: folder, part: `new${index}` }) as const),
    ...present.flatMap((cache) => (isShown(cache.path) ? atRealPath(cache, fixed) : [cache])),
    ...certificateMounts(user, settings).filter((mount) => !isShown(mount.path)),
    ...stateHomes
      .filter((folder) => isShown(folder) && !holds(root, folder) && !holds(folder, root))
      .filter((folder) => folder === stateHomes[0] || realPath(folder) !== undefined)
      .map((folder) => ({ kind: "hidden-folder", path: folder }) as const),
  ]);
  // What a command puts in scratch lasts, and must not pass for "ls" or "git" in a later one.
  const folders = env.PATH?.split(":").filter(
    (folder) => !["scratch", "cache"].includes(mountAt(mounts, path.resolve(folder))?.kind ?? ""),
  );
  return {
    mounts,
    settings,
    credentialFiles: toolchains.credentialFiles,
    env: {
      ...(folders && { PATH: folders.join(":") || "/usr/bin:/bin" }),
      TMPDIR: "/tmp",
      // As root, tar gives files to the archive's owners, and fails when it has no right to.
      TAR_OPTIONS: `--no-same-owner ${env.TAR_OPTIONS ?? ""}`,
      pnpm_config_store_dir: pnpmStore(user),
      // No link can cross from a cache's mount to the project's, and uv would warn of that.
      UV_LINK_MODE: "copy",
    },
  };
}

/** A cache in a folder that is shown may be a link, and a mount goes where the link leads. */
function atRealPath(cache: Cache, mounts: ViewMount[]): Cache[] {
  const outer = mountAt(mounts, cache.path);
  const source = outer?.kind === "read-only" ? (outer.source ?? outer.path) : undefined;
  const expected = outer && source && path.join(source, pathBelow(outer.path, cache.path) ?? "");
  return [expected === cache.source ? cache : { ...cache, path: cache.source }];
}

/** A home folder in scratch. Where `HOME` is a link, "~/app" must still lead to the project. */
function homeMounts(user: User): ViewMount[] {
  const { home, root } = user;
  const named = userFolders(user).home;
  // A service account's home may be a system folder.
  if (!/^\/(?!usr\/|etc\/|dev\/|bin$|tmp$)./.test(named) || holds(root, named)) return [];
  const scratch: ViewMount = { kind: "scratch", path: named, part: "home" };
  const below = named === home ? undefined : pathBelow(home, root);
  if (below === undefined) return [scratch];
  const link: ViewMount = { kind: "link", path: path.join(named, below), target: root };
  return below === "" ? [link] : [scratch, link];
}
