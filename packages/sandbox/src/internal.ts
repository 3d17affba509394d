// Plumbing for @x/shell-boundary. Any release may change it.
export { checkLimits } from "./keeper/limits.ts";
export { sandboxStatus } from "./probe.ts";
export { outermostFirst } from "./view/mount.ts";
export { isSystemBin } from "./view/programs.ts";
export { TEMP_FOLDERS } from "./view/view.ts";
