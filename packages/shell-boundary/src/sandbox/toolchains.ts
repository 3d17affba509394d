import fs from "node:fs";
import path from "node:path";
import { pathBelow } from "@x/paths";
import { attempt } from "../project/attempt.ts";
import type { Project } from "../project/project.ts";
import type { Mount } from "./bubblewrap.ts";
import { SYSTEM_FOLDERS } from "./system.ts";

/** Version managers and package folders, whose programs need all that is around them. */
const MANAGER =
  /^.*?\/(?:\.?(?:nvm|pyenv|rbenv|asdf|volta|sdkman|cargo|bun|deno|fnm|mise|linuxbrew)|(?:ana|mini|mamba)(?:conda|forge)\d?|node_modules|share\/pnpm)(?=\/|$)/;
/** What a program in "<prefix>/bin" loads from its prefix. */
const PREFIX_PARTS = ["lib", "lib64", "libexec", "include", "pkg", "src", "pyvenv.cfg"];
const CREDENTIALS = ["credentials", "credentials.toml", ".npmrc", "etc/npmrc", ".condarc", ".env"];

/** The programs on `PATH` with what they load, read-only, and never the rest of the home folder. */
export function toolchainMounts({ env, home, root }: Project): Mount[] {
  const isIn = (folders: string[], file: string): boolean =>
    folders.some((folder) => pathBelow(folder, file) !== undefined);
  const real = (file: string): string | undefined => attempt(() => fs.realpathSync.native(file));
  // Anything in the project could be a link that the agent made, to get its target mounted.
  const onPath = (env.PATH?.split(":") ?? [])
    .map((folder) => path.resolve(folder))
    .filter((folder) => !isIn([root], folder) && !isIn([root], real(folder) ?? root));
  const linkedTo = onPath
    .filter((folder) => !/^(?:\/usr)?\/s?bin$/.test(folder))
    .flatMap(
      (folder) =>
        attempt(() => fs.readdirSync(folder, { withFileTypes: true }))?.map((entry) => ({
          folder,
          entry,
        })) ?? [],
    )
    .flatMap(({ folder, entry }) =>
      entry.isSymbolicLink() ? (real(path.join(folder, entry.name)) ?? []) : [],
    )
    .filter((program) => !isIn([root], program))
    .map((program) =>
      path.basename(path.dirname(program)) === "bin" || MANAGER.test(program)
        ? path.dirname(program)
        : program,
    );

  const wanted = [...onPath, ...linkedTo].flatMap((folder) => {
    const manager = MANAGER.exec(folder)?.[0];
    if (manager !== undefined) {
      return manager.endsWith("cargo")
        ? [manager, env.RUSTUP_HOME ?? `${home}/.rustup`]
        : [manager];
    }
    const prefix = path.dirname(folder);
    if (path.basename(folder) !== "bin" || isIn([prefix], home) || isIn([prefix], root))
      return [folder];
    // A user's own "src" is their work, not part of a toolchain.
    const parts = PREFIX_PARTS.filter((part) => part !== "src" || fs.existsSync(`${folder}/go`));
    return [folder, ...parts.map((part) => path.join(prefix, part))];
  });
  wanted.push(env.COREPACK_HOME ?? `${home}/.cache/node/corepack`);

  const mounted = [...SYSTEM_FOLDERS, root];
  const mounts: Mount[] = [];
  for (const folder of new Set(wanted.sort())) {
    const source = real(folder);
    if (
      source === undefined ||
      isIn(mounted, folder) ||
      isIn([source], home) ||
      isIn([source], root)
    )
      continue;
    mounted.push(folder);
    mounts.push({ kind: "read-only", path: folder, source });
    for (const file of CREDENTIALS.map((name) => path.join(folder, name))) {
      if (attempt(() => fs.lstatSync(file).isFile()))
        mounts.push({ kind: "hidden-file", path: file });
    }
  }
  return mounts;
}
