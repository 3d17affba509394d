import fs from "node:fs";
import path from "node:path";
import { atomicWriteFile, DIR_CREATE_MODE } from "@x/fs-confine";

/** Writes an owner-only file whole or not at all. */
export async function writeStateFile(file: string, content: string): Promise<void> {
  fs.mkdirSync(path.dirname(file), { recursive: true, mode: DIR_CREATE_MODE });
  await atomicWriteFile(file, content);
}
