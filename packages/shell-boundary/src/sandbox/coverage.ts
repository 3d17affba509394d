// A job's mounts are made once. A secret, a repository or a host's socket that appears later is open
// to it, and so is a secret that an editor saves: the mount stays with the replaced file.
import fs from "node:fs";
import path from "node:path";
import { pathBelow, quote } from "@x/paths";
import { attempt } from "@x/paths/internal";
import { filesWithCredentials } from "../project/repository.ts";
import { type SandboxedProject, surveyView, type ViewSurvey } from "./survey.ts";

/** The paths that a command's mounts cover, each with the identity of what was there. */
export type Coverage = ReadonlyMap<string, string>;

export function coverageOf({ hidden, guarded, dotGits }: ViewSurvey): Coverage {
  const repositories = guarded.filter((each) => path.basename(each) === ".git");
  const paths = [
    ...hidden.map((mount) => mount.path),
    ...repositories,
    ...dotGits.flatMap(filesWithCredentials),
  ];
  return new Map(paths.map((each) => [each, coveredId(each)]));
}

/** Searches once. What it gives says why a job with some coverage is not safe any more, if it is not. */
export function findExposure(place: SandboxedProject): (coverage: Coverage) => string | undefined {
  let needed: Coverage;
  try {
    needed = coverageOf(surveyView(place));
  } catch (error) {
    return () =>
      `The project could not be searched for secrets: ${quote((error as Error).message)}.`;
  }
  return (coverage) => {
    const [open] = [...needed].find(([file, id]) => id !== "" && coverage.get(file) !== id) ?? [];
    if (open === undefined) return undefined;
    const name = quote(pathBelow(place.project.root, open) ?? open);
    return `${name} appeared or was replaced after the job started, so the sandbox could not keep the job from it.`;
  };
}

function coveredId(file: string): string {
  const stats = attempt(() => fs.lstatSync(file, { bigint: true, throwIfNoEntry: false }));
  return stats ? `${stats.ino}:${stats.birthtimeNs}` : "";
}
