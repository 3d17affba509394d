import { jsonSchema, tool, type ToolSet } from "ai";
import type { ToolResult } from "../tool.ts";
import type { Toolset } from "../toolset.ts";
import { jsonSchemaOf } from "./json-schema.ts";

/**
 * The tools for `generateText`, `streamText` and agents of AI SDK 6 or 7. Approval happens inside
 * each call, so no setting of the SDK can skip it.
 */
export function toAiSdkTools(toolset: Toolset): ToolSet {
  const entries = toolset.definitions.map((definition) => [
    definition.name,
    tool({
      description: definition.description,
      inputSchema: jsonSchema<unknown>(jsonSchemaOf(definition)),
      // In strict mode OpenAI would have the model fill in every optional field.
      strict: false,
      execute: (input, { abortSignal }): Promise<ToolResult> =>
        toolset.call(definition.name, input, { signal: abortSignal }),
      toModelOutput: ({ output }) => ({
        type: output.ok ? "text" : "error-text",
        value: output.text,
      }),
    }),
  ]);
  return Object.fromEntries(entries) as ToolSet;
}
