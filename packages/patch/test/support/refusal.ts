import { type Content, makeProject, type Project, snapshot } from "@x/test-kit";
import { expect } from "vitest";
import { applyPatchText, type PatchPolicy, PatchSafetyError, undoPatch } from "../../src/index.ts";

export const ANYTHING = { allowDeletes: true, allowRenames: true };

/** The PatchSafetyError that `attempt` must end in. */
export async function errorOf(attempt: Promise<unknown>) {
  const error = await attempt.then(
    () => "no error",
    (reason) => reason,
  );
  expect(error).toBeInstanceOf(PatchSafetyError);
  return error as PatchSafetyError;
}

/** Like `errorOf`, and checks that nothing changed in the project or beside it. */
export async function refusalIn(project: Project, attempt: () => Promise<unknown>) {
  const before = snapshot(project.parent);
  const error = await errorOf(attempt());
  expect(snapshot(project.parent)).toEqual(before);
  expect(error.details).not.toEqual([]);
  return error;
}

export interface TextCase {
  name: string;
  files: Record<string, Content>;
  patch: string | Uint8Array;
  policy?: PatchPolicy;
  /** Every file afterwards, as Latin-1. */
  gives?: Record<string, string>;
  /** The code, a colon and a part of the message. */
  refuses?: string;
}

/** Applies a case, and gives what happened in the form of the case's own `gives` or `refuses`. */
export async function outcomeOf({ files, patch, policy, refuses }: TextCase) {
  const project = makeProject(files);
  const apply = () => applyPatchText(project.root, patch, { ...ANYTHING, ...policy });
  if (refuses !== undefined) {
    const { code, message } = await refusalIn(project, apply);
    const part = refuses.slice(refuses.indexOf(": ") + 2);
    return `${code}: ${message.includes(part) ? part : message}`;
  }
  const before = snapshot(project.parent);
  await apply();
  const entries = Object.entries(snapshot(project.root)).filter(([, state]) => state !== "folder");
  await undoPatch(project.root);
  expect(snapshot(project.parent)).toEqual(before);
  return Object.fromEntries(entries.map(([name, state]) => [name, state.replace(/^\d+ /, "")]));
}

export const diff = (body: string, name = "f") => `--- a/${name}\n+++ b/${name}\n${body}`;
export const envelope = (body: string) => `*** Begin Patch\n${body}*** End Patch\n`;
export const update = (body: string, name = "f") => envelope(`*** Update File: ${name}\n${body}`);
export const add = (name: string) => `*** Add File: ${name}\n+new\n`;
export const block = (search: string, replace: string) =>
  `<<<<<<< SEARCH\n${search}=======\n${replace}>>>>>>> REPLACE\n`;
