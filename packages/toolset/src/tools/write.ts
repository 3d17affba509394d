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
    let kept = content;
    const { ok, text } = await changeFiles(context, {
      overwrites: true,
      async plan() {
        kept = inFormOf(await headOf(context.root, path), content);
        return planEdits(context.root, [{ kind: "write", path, content: kept }], context.policy);
      },
    });
    const note = "\n[The file keeps its BOM or CRLF line endings. To remove those, use bash.]";
    return { ok, text: kept === content ? text : text + note };
  },
});

/** `read` shows neither a BOM nor CRLF, so content without them is no request to drop them. */
function inFormOf(before: string, content: string): string {
  const needsBom = before.startsWith("\ufeff") && /^[^\ufeff]/.test(content);
  const needsCr = before.includes("\r\n") && !/(?<!\r)\n/.test(before) && !content.includes("\r");
  return (needsBom ? "\ufeff" : "") + (needsCr ? content.replaceAll("\n", "\r\n") : content);
}

async function headOf(root: Root, path: string): Promise<string> {
  try {
    for await (const chunk of root.readChunks(path)) return chunk.toString();
  } catch (error) {
    // The file is new, or the plan is about to say what is wrong with its path.
    if (!(error instanceof ToolError)) throw error;
  }
  return "";
}
