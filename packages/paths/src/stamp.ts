// Whether a file has changed, without reading it. No program can set the time of its last change.
import type { Stats } from "node:fs";

/** Differs once a file has been written, replaced or given another mode. */
export function fileStamp(stats: Stats | undefined): string {
  return stats ? `${stats.dev} ${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : "";
}

/** Whether the next change is sure to show. One within the same tick leaves the times as they are. */
export function isSettled({ ctimeMs }: Stats): boolean {
  return Date.now() - ctimeMs > clockTickMs(ctimeMs);
}

/** The clock behind file times ticks every few milliseconds, or on old file systems, two seconds. */
export function clockTickMs(fileTimeMs: number): number {
  return fileTimeMs % 1000 === 0 ? 2500 : 20;
}
