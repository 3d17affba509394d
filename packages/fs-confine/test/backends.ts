import nodeFs from "node:fs";
import { makeProject, snapshot } from "@x/test-kit";
import { memfs } from "memfs";
import { openRoot } from "../src/index.ts";

/** The three ways a Root can run. Each entry makes a project and opens it. */
export const BACKENDS = {
  disk: (files, options) => open(files, options, nodeFs, false),
  "disk, portable": (files, options) => open(files, options, nodeFs, true),
  memfs: (files, options) => open(files, options, memfs().fs, true),
};

async function open(files, options, fs, inject) {
  const project = makeProject(files, fs);
  const root = await openRoot(project.root, { ...options, ...(inject && { fs }) });
  return { project, root, fs, everything: () => snapshot(project.parent, fs) };
}

export async function collect(iterable) {
  const items = [];
  for await (const item of iterable) items.push(item);
  return items;
}
