import os from "node:os";
import path from "node:path";

/** What Debian gives an account that has no home. */
const NO_HOME = "/nonexistent";

/** The user's home folder. It is always absolute, even for a container's user who has none. */
export function homeFolder(): string {
  try {
    const home = os.homedir();
    return path.isAbsolute(home) ? home : NO_HOME;
  } catch {
    return NO_HOME;
  }
}
