// Each grant is one file, named for its rule, so that processes never contend for a shared list.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { stateFolder } from "@x/paths";
import { parseJson, readSmallFile } from "@x/paths/internal";
import { type HostRule, parseHostRule } from "@x/sandbox";
import { z } from "zod";
import type { Grant } from "../contract.ts";
import { resolveRoot } from "../project/cwd.ts";
import { writeStateFile } from "../project/state-file.ts";
import { parseRule, type Rule } from "./rules.ts";

const VERSION = 1;

const common = { version: z.literal(VERSION), rootId: z.string() };
const grantRecord = z.union([
  z.object({ ...common, host: z.string() }),
  z.object({ ...common, rule: z.string(), unsandboxed: z.boolean() }),
]);

interface Store {
  root: string;
  stateFolder: string;
}

type StoredGrant = { grant: Grant; file: string } & ({ parsed: Rule } | { host: HostRule });

/** The standing grants for a root, sorted by rule. */
export async function listGrants(
  root: string,
  options: { stateDir?: string | undefined } = {},
): Promise<Grant[]> {
  return readAll(storeOf(root, options.stateDir))
    .map(({ grant }) => grant)
    .sort((a, b) => a.rule.localeCompare(b.rule, "en"));
}

/** Removes a grant, spelled as {@link listGrants} gives it, and says whether there was one. */
export async function revokeGrant(
  root: string,
  rule: string,
  options: { stateDir?: string | undefined } = {},
): Promise<boolean> {
  const found = readAll(storeOf(root, options.stateDir)).filter(({ grant }) => grant.rule === rule);
  for (const { file } of found) fs.rmSync(file, { force: true });
  return found.length > 0;
}

export async function storeGrant(
  store: Store,
  { rule, unsandboxed, isHost }: Grant,
): Promise<void> {
  const name = createHash("sha256")
    .update(isHost ? `\0${rule}` : rule)
    .digest("hex")
    .slice(0, 32);
  // A host has a field of its own, so that no reader can take it for the name of a program.
  const granted = isHost ? { host: rule } : { rule, unsandboxed };
  const record = { version: VERSION, ...granted, rootId: rootIdOf(store.root) };
  await writeStateFile(
    path.join(store.stateFolder, "grants", `${name}.json`),
    `${JSON.stringify(record)}\n`,
  );
}

/** The grants for commands. */
export function readGrants(store: Store): (Grant & { parsed: Rule })[] {
  return readAll(store).flatMap((each) =>
    "parsed" in each ? [{ ...each.grant, parsed: each.parsed }] : [],
  );
}

export function readHostGrants(store: Store): HostRule[] {
  return readAll(store).flatMap((each) => ("host" in each ? [each.host] : []));
}

/** Read afresh each time, so that a revocation takes effect in every running process. */
function readAll(store: Store): StoredGrant[] {
  const folder = path.join(store.stateFolder, "grants");
  if (!fs.existsSync(folder)) return [];
  const rootId = rootIdOf(store.root);
  const files = fs.readdirSync(folder).filter((name) => /^[\da-f]+\.json$/.test(name));
  return files.flatMap((name) => readGrant(path.join(folder, name), rootId) ?? []);
}

/** A file that is damaged, of another version or for an earlier folder at this path grants nothing. */
function readGrant(file: string, rootId: string): StoredGrant | undefined {
  const record = grantRecord.safeParse(parseJson(readSmallFile(file))).data;
  if (record?.rootId !== rootId) return undefined;
  try {
    if ("host" in record) {
      const grant = { rule: record.host, unsandboxed: false, isHost: true } as const;
      return { grant, host: parseHostRule(record.host), file };
    }
    const { rule, unsandboxed } = record;
    return { grant: { rule, unsandboxed }, parsed: parseRule(rule), file };
  } catch {
    return undefined;
  }
}

/** A new folder often gets the inode number of the one just removed, but not its time of birth. */
function rootIdOf(root: string): string {
  const { ino, birthtimeNs } = fs.statSync(root, { bigint: true });
  return `${ino}:${birthtimeNs}`;
}

function storeOf(given: string, stateDir: string | undefined): Store {
  const root = resolveRoot(given);
  return { root, stateFolder: stateFolder(root, stateDir) };
}
