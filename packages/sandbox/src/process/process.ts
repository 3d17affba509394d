import { once } from "node:events";
import os from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { attempt } from "@x/paths/internal";
import { Output } from "./output.ts";
import { type Program, setRef, type Spawned, spawnPiped } from "./spawn.ts";
import { prepareWatchdog } from "./watchdog.ts";

export interface Launch extends Program {
  /** Default: none. */
  timeoutMs?: number | undefined;
  signal?: AbortSignal | undefined;
  /** Receives all of the output. If it throws or rejects, the program is stopped and `ended` rejects. */
  onOutput?: ((text: string) => void) | undefined;
}

export type StopReason = "timed-out" | "aborted" | "disk-limit" | "process-limit" | "restart";

export interface ProcessEnd {
  /** Set when it was stopped from here. */
  stoppedBy: StopReason | undefined;
  exitCode: number;
  /** What `takeOutput` has not given. */
  output: string;
  /** Something that it started was still running when it exited, and has been ended. */
  leftProcesses: boolean;
}

export interface Running {
  ended: Promise<ProcessEnd>;
  /** Both streams since the last call, in order: at most 100,000 bytes, from the head and the tail. */
  takeOutput: () => string;
  stop: (why: StopReason) => void;
  /**
   * Lets this process exit while the program runs, which then ends the program. A flood of output
   * is slowed from here on, so that it cannot keep this process busy.
   */
  unref: () => void;
}

/** Between SIGTERM and SIGKILL: enough for git to remove its lock files. */
const GRACE_MS = 500;
/** How long the output may stay open after the exit. */
const DRAIN_MS = 100;
/** A read this large is followed by a pause. A pipe holds 64 KiB, so that allows 13 MB a second. */
const FLOOD_BYTES = 8192;
const BACKGROUND_PAUSE_MS = 5;

/** Starts a program outside the sandbox. None of its process group outlives it, or this process. */
export async function startProcess(launch: Launch): Promise<Running> {
  // The watchdog comes first, so that no program is ever without one.
  prepareWatchdog(launch.tools.bash);
  return supervise(await spawnPiped(launch), launch);
}

/** `innerGroup` gives the group that does the work, where the program is a wrapper around one. */
export function supervise(
  spawned: Spawned,
  launch: Omit<Launch, "argv" | "cwd" | "env">,
  innerGroup?: () => number | undefined,
): Running {
  const { signal, timeoutMs } = launch;
  const { child, stream } = spawned;
  const group = Number(child.pid);
  const release = prepareWatchdog(launch.tools.bash)(group);
  const kill = (name: NodeJS.Signals | 0, target = group): boolean =>
    attempt(() => process.kill(-target, name)) ?? false;

  const timers: NodeJS.Timeout[] = [];
  let stoppedBy: StopReason | undefined;
  let hasExited = false;
  const stop = (why: StopReason): void => {
    // Once the group has been ended, its number may be another's.
    if (hasExited || stoppedBy !== undefined) return;
    stoppedBy = why;
    child.ref();
    const isUrgent = why === "disk-limit" || why === "process-limit";
    kill(isUrgent ? "SIGKILL" : "SIGTERM", innerGroup?.());
    timers.push(setTimeout(() => hasExited || kill("SIGKILL", innerGroup?.()), GRACE_MS));
  };
  const abort = (): void => stop("aborted");
  if (timeoutMs !== undefined) timers.push(setTimeout(stop, timeoutMs, "timed-out").unref());
  if (signal?.aborted) abort();
  signal?.addEventListener("abort", abort);

  const output = new Output(launch.onOutput, abort);
  let isInBackground = false;
  stream.on("data", (chunk: Buffer) => {
    output.add(chunk);
    if (!isInBackground || hasExited || chunk.length < FLOOD_BYTES) return;
    stream.pause();
    setTimeout(() => stream.resume(), BACKGROUND_PAUSE_MS).unref();
  });
  const drained = new Promise<boolean>((resolve) => {
    stream.on("end", () => resolve(true)).on("error", () => resolve(true));
    // The immediate comes after one more poll, in case a busy event loop used up the wait.
    const giveUp = (): void => void setImmediate(resolve, false);
    // Bash dies at once on SIGTERM, while what it started may still be cleaning up.
    child.on("exit", () => timers.push(setTimeout(giveUp, stoppedBy ? GRACE_MS : DRAIN_MS)));
  });

  const end = async (): Promise<ProcessEnd> => {
    const [code, killer] = (await once(child, "exit")) as [number | null, NodeJS.Signals];
    hasExited = true;
    const leftProcesses = !(await drained) || (kill(0) && (await sleep(DRAIN_MS), kill(0)));
    signal?.removeEventListener("abort", abort);
    for (const timer of timers) clearTimeout(timer);
    kill("SIGKILL");
    release();
    stream.destroy();
    const exitCode = code ?? 128 + os.constants.signals[killer];
    return { stoppedBy, exitCode, output: output.finish(), leftProcesses };
  };
  const ended = end();
  // A caller may still be setting up when this rejects, and sees the rejection when it waits.
  ended.catch(() => {});
  const unref = (): void => {
    isInBackground = true;
    setRef(spawned, "unref");
  };
  return { ended, takeOutput: () => output.take(), stop, unref };
}
