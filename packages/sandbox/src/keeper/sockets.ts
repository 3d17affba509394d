// A Unix socket with a path is reached through the file system, whatever the network namespace, and
// on a read-only mount too. The kernel lists each namespace's sockets, so none has to be called.
import fs from "node:fs";
import path from "node:path";
import { attempt, processIds, realPath } from "@x/paths/internal";
import { holds } from "../view/mount.ts";

/**
 * The sockets that a program outside the keeper's network has bound: those among `files`, and any
 * other in `folders` that the host's own list leads to. A stale one is not, so it can be replaced.
 */
export function findHostSockets(
  files: readonly string[],
  folders: readonly string[],
  keeperPid: number | undefined,
): string[] {
  const addresses = addressesOf("self");
  const listed = addresses
    .filter((address) => folders.some((folder) => holds(folder, address)))
    .filter((address) => realPath(address) === address && isSocket(address));
  if (files.length === 0) return listed;

  // An address that is relative, or is a container's, tells no more than the socket's name.
  const leadsToFile = (address: string): boolean => path.isAbsolute(address) && isSocket(address);
  const exact = addresses.filter(leadsToFile).map((address) => realPath(address));
  const astray = addresses.filter((address) => !leadsToFile(address));
  const vague = [...astray, ...inOtherNetworks(keeperPid).flatMap(addressesOf)];
  const names = new Set(vague.map((address) => path.basename(address)));
  // One whose file has gone may be there under another name, as ssh binds its own and then moves it.
  const renamedIn = new Set(
    astray.filter((each) => path.isAbsolute(each)).map((each) => realPath(path.dirname(each))),
  );
  const bound = files.filter(
    (file) =>
      exact.includes(file) || names.has(path.basename(file)) || renamedIn.has(path.dirname(file)),
  );
  return [...new Set([...listed, ...bound])];
}

/** One process of each network namespace but this process's and the keeper's. */
function inOtherNetworks(keeperPid: number | undefined): string[] {
  // Unlike a process's link to its namespace, this is open to every user.
  const networkOf = (pid: string): number | undefined =>
    attempt(() => fs.statSync(`/proc/${pid}/net/unix`).ino);
  const byNetwork = new Map(processIds().map((pid) => [networkOf(pid), pid]));
  for (const pid of ["self", String(keeperPid)]) byNetwork.delete(networkOf(pid));
  return [...byNetwork.values()];
}

/** The paths that the sockets in a process's network namespace were bound to, as they were given. */
function addressesOf(pid: string): string[] {
  const table = attempt(() => fs.readFileSync(`/proc/${pid}/net/unix`, "utf8")) ?? "";
  const rows = table.matchAll(/^\w+:(?: +\w+){6} (.+)/gm);
  return [...new Set(Array.from(rows, ([, address = ""]) => address))];
}

function isSocket(file: string): boolean {
  return attempt(() => fs.statSync(file, { throwIfNoEntry: false }))?.isSocket() ?? false;
}
