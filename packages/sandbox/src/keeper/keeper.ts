// The keeper is an idle shell that holds a sandbox's user, network and mount namespaces open. It
// waits on its input, and so ends when this process does, however that happens.
import { spawn } from "node:child_process";
import fs from "node:fs";
import type { Socket } from "node:net";
import path from "node:path";
import { text } from "node:stream/consumers";
import { pathBelow } from "@x/paths";
import { attempt } from "@x/paths/internal";
import { holds, type Mount, mountAt } from "../view/mount.ts";
import type { View } from "../view/view.ts";
import { BACKSTAGE, keeperArgs, type KeeperMount } from "./bubblewrap.ts";
import { furnish, openWorkFolders, standInsForCaches } from "./furnish.ts";
import { heardFrom, reportedPid } from "./handshake.ts";

export interface Keeper {
  pid: number;
  mounts: readonly KeeperMount[];
  /** Why caches are not under an overlay, if they are not. */
  overlayFailure: string | undefined;
  /** Mounts over read-only caches, for a command that may download. */
  standIns: readonly Mount[];
  /** False once it has died, or one of the host's folders that it holds has been replaced. */
  isSound: () => boolean;
  /** Where the keeper has a path of the host, if it has it. */
  find: (hostPath: string) => string | undefined;
  end: () => void;
}

/** Any port of the sandbox's own loopback may be listened on, such as 80 for a port of the host. */
const SCRIPT =
  "{ echo 0 > /proc/sys/net/ipv4/ip_unprivileged_port_start; } 2>/dev/null; echo; read -r _";

/** `reserved` has the host's paths outside the root that single commands may mount, and where. */
export async function startKeeper(
  view: View,
  bwrap: string,
  reserved: ReadonlyMap<string, string>,
): Promise<Keeper> {
  const present = [...reserved.keys()].filter((each) => fs.existsSync(each));
  const outermost = present.filter((each) => !present.some((other) => pathBelow(other, each)));
  const identities = (): string => [view.root, view.scratch, ...outermost].map(inodeOf).join();
  const before = identities();

  const launch = async (hasOverlays: boolean, overlayFailure?: string): Promise<Keeper> => {
    const mounts = furnish(view, [...reserved.values()], hasOverlays);
    const standIns = hasOverlays ? [] : standInsForCaches(view);
    const held = new Set([...outermost, ...standIns.map(({ source }) => path.dirname(source))]);
    const backstage = Array.from(held, (each, index) => ({
      path: each,
      at: `${BACKSTAGE}/${index}`,
    }));
    const spare = backstage.map((each): KeeperMount => ({
      kind: "writable",
      path: each.at,
      source: each.path,
    }));
    const started = await hold(bwrap, keeperArgs(bwrap, [...mounts, ...spare]));
    openWorkFolders(mounts);
    if (typeof started === "string") {
      if (mounts.some(({ kind }) => kind === "overlay")) return launch(false, started);
      throw new Error(started);
    }
    const { pid, isAlive, end } = started;
    const find = (hostPath: string): string | undefined => {
      if (holds(view.root, hostPath)) return hostPath;
      const place = mountAt(backstage, hostPath);
      return place && path.join(place.at, pathBelow(place.path, hostPath) ?? "");
    };
    const isSound = (): boolean => isAlive() && identities() === before;
    return { pid, mounts, overlayFailure, standIns, isSound, find, end };
  };
  return launch(true);
}

/** Gives what bubblewrap said, if it did not start. */
async function hold(
  bwrap: string,
  args: string[],
): Promise<{ pid: number; isAlive: () => boolean; end: () => void } | string> {
  const argv = [...args, "--info-fd", "3", "--", "/bin/sh", "-c", SCRIPT, "x-kit-keeper"];
  const stdio = Array.from({ length: 4 }, () => "pipe" as const);
  // In a session of its own, a Ctrl-C at the terminal does not reach it.
  const child = spawn(bwrap, argv, { cwd: "/", env: {}, detached: true, stdio });
  let failure = "bubblewrap ended at once";
  child.on("error", (error) => (failure = error.message));
  const [input, output, errors, info] = child.stdio as unknown as [Socket, Socket, Socket, Socket];
  const said = text(errors).catch(() => "");
  const [pid, isReady] = await Promise.all([reportedPid(info), heardFrom(output)]);
  const end = (): void => child.stdio.forEach((stream) => stream?.destroy());
  if (pid === undefined || !isReady) {
    const message = (await said).trim();
    end();
    return message || failure;
  }
  for (const handle of [child, input.on("error", () => {}), output, errors, info]) handle.unref();
  // Its pid may go to another process once it has died, but not together with its namespace.
  const namespace = (): string | undefined => attempt(() => fs.readlinkSync(`/proc/${pid}/ns/mnt`));
  const own = namespace();
  return { pid, isAlive: () => !input.destroyed && own !== undefined && namespace() === own, end };
}

function inodeOf(file: string): string {
  const stats = attempt(() => fs.statSync(file, { throwIfNoEntry: false }));
  return `${stats?.dev}:${stats?.ino}`;
}
