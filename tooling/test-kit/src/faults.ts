import nodeFs from "node:fs";
import { createFsFromVolume, Volume } from "memfs";

type Fs = typeof nodeFs;
type Call = (...args: unknown[]) => unknown;

export const newMemoryFs = (): Fs => createFsFromVolume(new Volume()) as unknown as Fs;

/** Wraps a file system. `intercept` sees each call first, and makes it fail by giving an errno. */
export function intercepted(
  fs: Fs,
  intercept: (call: string, args: unknown[]) => string | void,
): Fs {
  return new Proxy(fs, {
    get(target, call: string) {
      const real: unknown = Reflect.get(target, call);
      // A descriptor is freed even by a close that fails, or by the death of its process.
      if (typeof real !== "function" || call === "closeSync") return real;
      return (...args: unknown[]) => {
        const code = intercept(call, args);
        if (!code) return (real as Call).apply(target, args);
        const error = Object.assign(new Error(code), { code });
        const callback = args.at(-1);
        if (typeof callback !== "function") throw error;
        return setImmediate(() => (callback as Call)(error));
      };
    },
  });
}

const ONLY_LOOKS = /^(?:[lf]?stat|read|realpath|access|exists)/;

/**
 * Fails the `step`th call after `arm()`. With "stop", so do all later ones, as if the process had
 * died. A death before a call that only looks leaves what one before the next does, so is no step.
 */
export function failingAt(
  fs: Fs,
  step: number,
  how: "fail" | "stop",
): { fs: Fs; arm: () => void; hasFired: () => boolean } {
  let calls = -Infinity;
  return {
    fs: intercepted(fs, (call) => {
      if (how === "fail") return ++calls === step ? "EIO" : undefined;
      if (!ONLY_LOOKS.test(call)) calls++;
      return calls >= step ? "EIO" : undefined;
    }),
    arm: () => (calls = 0),
    hasFired: () => calls >= step,
  };
}

/** Stops for good just before something is renamed to a path that ends in `ending`. */
export function stoppingAtRename(ending: string, fs = nodeFs): Fs {
  let hasStopped = false;
  return intercepted(fs, (call, args) => {
    hasStopped ||= call === "renameSync" && String(args[1]).endsWith(ending);
    return hasStopped ? "EIO" : undefined;
  });
}
