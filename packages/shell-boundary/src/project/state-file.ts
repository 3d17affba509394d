import fs from "node:fs";
import path from "node:path";

/** Writes an owner-only file whole or not at all. The writer is loaded late: most calls need none. */
export async function writeStateFile(file: string, content: string): Promise<void> {
  const { atomicWriteFile, DIR_CREATE_MODE } = await import("@x/fs-confine");
  fs.mkdirSync(path.dirname(file), { recursive: true, mode: DIR_CREATE_MODE });
  await atomicWriteFile(file, content);
}
