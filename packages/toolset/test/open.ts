import { makeProject } from "@x/test-kit";
import { expect } from "vitest";
import { createToolset } from "../src/index.ts";

/** A scratch project and a toolset on it. The sandbox is off unless a test turns it on. */
export async function open(files = {}, options = {}) {
  const project = makeProject(files);
  const tools = await createToolset({ root: project.root, sandbox: "off", ...options });
  // A toolset waits only a second for its first checkpoint. This waits its turn behind that.
  await tools.diff();
  const text = async (name, input) => (await tools.call(name, input)).text;
  return { project, tools, text };
}

export const edit = (file_path, old_string, new_string) => ({ file_path, old_string, new_string });

/** What a refused call looks like, for `toEqual`. */
export const refused = (text) => ({ ok: false, text: expect.stringContaining(text) });
