import { isUtf8 } from "node:buffer";
import fs from "node:fs";
import path from "node:path";
import { atomicWriteFile, DIR_CREATE_MODE, fsErrorMessage } from "@x/fs-confine";
import { canonicalizeSync, errnoCode, homeFolder } from "@x/paths";
import type { OtherAgent } from "../agents.ts";

export function settingsFile({ settings: { variable, folder, file } }: OtherAgent): string {
  return path.resolve(process.env[variable] || path.join(homeFolder(), folder), file);
}

/** One that is missing or blank holds no settings. */
export function readSettings(file: string): string {
  const stats = orExplain(file, () => fs.statSync(file, { throwIfNoEntry: false }));
  if (stats && !stats.isFile()) throw new Error("It is not a file.");
  const bytes = stats ? orExplain(file, () => fs.readFileSync(file)) : Buffer.alloc(0);
  if (!isUtf8(bytes)) throw new Error("It is not UTF-8.");
  return bytes.toString().trim() === "" ? "{}\n" : bytes.toString();
}

/** Replaces the file in one step. A link to it, as a dotfile manager makes, stays a link. */
export async function writeSettings(file: string, text: string): Promise<void> {
  const target = orExplain(file, () => {
    const real = canonicalizeSync(file);
    if (fs.existsSync(real)) fs.accessSync(real, fs.constants.W_OK);
    else fs.mkdirSync(path.dirname(real), { recursive: true, mode: DIR_CREATE_MODE });
    return real;
  });
  await atomicWriteFile(target, text);
}

function orExplain<T>(file: string, act: () => T): T {
  try {
    return act();
  } catch (error) {
    throw errnoCode(error) ? new Error(fsErrorMessage(error, file), { cause: error }) : error;
  }
}
