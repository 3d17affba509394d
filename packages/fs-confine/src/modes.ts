import { refusal } from "./errors.ts";

/** New folders are the owner's alone. */
export const DIR_CREATE_MODE = 0o700;

/** New files are the owner's alone: an agent may write down something private. */
export const FILE_CREATE_MODE = 0o600;

/** Refuses what is not a mode. The text "644" would otherwise be read as a decimal number. */
export function checkMode(option: string, mode: number): number {
  if (mode === (mode & 0o7777)) return mode;
  throw refusal("EINVAL", option, "must be a number from 0 to 0o7777, such as 0o644");
}
