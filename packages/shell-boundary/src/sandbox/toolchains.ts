import fs from "node:fs";
import path from "node:path";
import { pathBelow } from "@x/paths";
import { attempt, realPath } from "../project/attempt.ts";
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
export function toolchainMounts(project: Project): Mount[] {
  const { env, home, root } = project;
  // Anything in the project could be a link that the agent made, to get its target mounted.
  const isForeign = (file: string): boolean =>
    !holds(root, file) && !holds(root, realPath(file) ?? root);
  const onPath = (env.PATH?.split(":") ?? [])
    .map((folder) => path.resolve(folder))
    .filter(isForeign);
  const wanted = [...onPath, ...onPath.flatMap(linkTargets).filter(isForeign)].flatMap((folder) =>
    toolchainOf(project, folder),
  );
  wanted.push(env.COREPACK_HOME ?? `${home}/.cache/node/corepack`);

  const mounted = [...SYSTEM_FOLDERS, root];
  const mounts: Mount[] = [];
  for (const folder of new Set(wanted.sort())) {
    const source = realPath(folder);
    if (source === undefined || holds(source, home) || holds(source, root)) continue;
    if (mounted.some((each) => holds(each, folder))) continue;
    mounted.push(folder);
    const credentials = CREDENTIALS.map((name) => path.join(folder, name))
      .filter((file) => attempt(() => fs.lstatSync(file).isFile()))
      .map((file): Mount => ({ kind: "hidden-file", path: file }));
    mounts.push({ kind: "read-only", path: folder, source }, ...credentials);
  }
  return mounts;
}

/** Where the links in a folder such as ~/.local/bin lead: to another "bin", or to one program. */
function linkTargets(folder: string): string[] {
  if (/^(?:\/usr)?\/s?bin$/.test(folder)) return [];
  const entries = attempt(() => fs.readdirSync(folder, { withFileTypes: true })) ?? [];
  return entries
    .filter((entry) => entry.isSymbolicLink())
    .flatMap((entry) => realPath(path.join(folder, entry.name)) ?? [])
    .map((program) => (path.dirname(program).endsWith("/bin") ? path.dirname(program) : program));
}

function toolchainOf({ env, home, root }: Project, folder: string): string[] {
  const manager = MANAGER.exec(folder)?.[0];
  if (manager?.endsWith("cargo")) return [manager, env.RUSTUP_HOME ?? `${home}/.rustup`];
  if (manager !== undefined) return [manager];
  const prefix = path.dirname(folder);
  if (!folder.endsWith("/bin") || holds(prefix, home) || holds(prefix, root)) return [folder];
  // A user's own "src" is their work, not part of a toolchain.
  const parts = PREFIX_PARTS.filter((part) => part !== "src" || fs.existsSync(`${folder}/go`));
  return [folder, ...parts.map((part) => path.join(prefix, part))];
}

function holds(folder: string, file: string): boolean {
  return pathBelow(folder, file) !== undefined;
}
