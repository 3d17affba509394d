/** Gives the `code` of a system error, such as "ENOENT". Any other value gives `undefined`. */
export function errnoCode(err: unknown): string | undefined {
  if (typeof err !== "object" || err === null || !("code" in err)) return undefined;
  return typeof err.code === "string" ? err.code : undefined;
}

/** An error that reads like the one a system call would throw. */
export function errnoError(code: string): Error {
  return Object.assign(new Error(code), { code });
}
