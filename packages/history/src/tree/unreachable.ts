import { isGone } from "@x/fs-confine/internal";
import { errnoCode } from "@x/paths";

export function isClosed(error: unknown): boolean {
  return ["EACCES", "EPERM"].includes(errnoCode(error) ?? "");
}

/** Gives `undefined` for what is gone or closed. */
export function orNothing<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch (error) {
    if (isGone(error) || isClosed(error)) return undefined;
    throw error;
  }
}
