import nodeFs from "node:fs";
import { makeProject, snapshot } from "@x/test-kit";
import { afterEach, expect, test, vi } from "vitest";
import { applyPatchText, PatchSafetyError } from "../../src/index.ts";
import { add, envelope, update } from "../support/refusal.ts";

afterEach(() => vi.restoreAllMocks());

test.runIf(process.platform === "linux").each([
  ["an edit", update("-a\n+b\n", "d/f")],
  ["a new file", envelope(add("d/g"))],
  ["a new folder", envelope(add("d/n/g"))],
])("%s does not follow a link that is swapped in before any call", async (_, patch) => {
  let step = 0;
  for (let hasSwapped = true; hasSwapped; step++) {
    const project = makeProject({ "d/f": "a\n", "../outside/f": "a\n" });
    const outside = snapshot(project.outside);
    const { renameSync } = nodeFs;
    let calls = 0;
    for (const name of ["openSync", "lstatSync", "renameSync", "mkdirSync"] as const) {
      const real = nodeFs[name] as (...args: unknown[]) => never;
      vi.spyOn(nodeFs, name).mockImplementation((...args: unknown[]) => {
        if (calls++ === step) {
          renameSync(project.at("d"), project.at("real"));
          nodeFs.symlinkSync("../outside", project.at("d"));
        }
        return real(...args);
      });
    }
    await applyPatchText(project.root, patch).catch((error) => {
      if (!(error instanceof PatchSafetyError)) throw error;
    });
    vi.restoreAllMocks();
    hasSwapped = calls > step;
    expect(snapshot(project.outside), `step ${step}`).toEqual(outside);
  }
  expect(step).toBeGreaterThan(30);
});
