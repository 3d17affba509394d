import { planEdits } from "@x/patch";
import { z } from "zod";
import { changeFiles } from "../change-files.ts";
import { defineTool, type Tool } from "../tool.ts";

export const write: Tool = defineTool({
  name: "write",
  readOnly: false,
  description:
    "Create a file, with any missing folders, or replace all of a file that you have read. To change part of a file use edit, which keeps its other bytes as they are.",
  input: z.strictObject({
    file_path: z.string().min(1).describe("Path relative to the project root"),
    content: z.string().describe("The whole new content"),
  }),
  target: (input) => input.file_path,

  run: ({ file_path, content }, context) =>
    changeFiles(context, {
      overwrites: true,
      plan: () =>
        planEdits(context.root, [{ kind: "write", path: file_path, content }], context.policy),
    }),
});
