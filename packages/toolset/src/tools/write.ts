import { type Root, ToolError } from "@x/fs-confine";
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

  async run({ file_path: path, content }, context) {
    let before = "";
    const { ok, text } = await changeFiles(context, {
      overwrites: true,
      async plan() {
        before = await headOf(context.root, path);
        return planEdits(context.root, [{ kind: "write", path, content }], context.policy);
      },
    });
    // `read` shows neither of these, so the model could not have known.
    const lost = [
      before.startsWith("\ufeff") && !content.startsWith("\ufeff") && "a BOM",
      before.includes("\r\n") &&
        content.includes("\n") &&
        !content.includes("\r\n") &&
        "CRLF line endings",
    ].filter(Boolean);
    const note = `\n[The file had ${lost.join(" and ")}, which this write dropped. edit would not.]`;
    return { ok, text: lost.length > 0 ? text + note : text };
  },
});

async function headOf(root: Root, path: string): Promise<string> {
  try {
    for await (const chunk of root.readChunks(path)) return chunk.toString();
  } catch (error) {
    // The file is new, or the plan is about to say what is wrong with its path.
    if (!(error instanceof ToolError)) throw error;
  }
  return "";
}
