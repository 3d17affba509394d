import { planPatch } from "@x/patch";
import { z } from "zod";
import { changeFiles } from "../change-files.ts";
import { defineTool, type Tool } from "../tool.ts";

export const applyPatch: Tool = defineTool({
  name: "apply_patch",
  readOnly: false,
  description: `Change, create, move or delete several files in one step. Either all of the patch lands or none of it. Give a unified or git diff, SEARCH/REPLACE blocks, or this envelope:

*** Begin Patch
*** Update File: src/a.ts
@@ function that holds the change
 unchanged line
-old line
+new line
*** Add File: src/b.ts
+first line
*** Delete File: src/c.ts
*** End Patch

"*** Move to: path" after an Update line moves the file. Each hunk must fit in just one place, so give about three unchanged lines around a change.`,
  input: z.strictObject({ patch: z.string().min(1).describe("The text of the patch") }),

  run: ({ patch }, context) =>
    changeFiles(context, { plan: () => planPatch(context.root, patch, context.policy) }),
});
