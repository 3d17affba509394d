import type { BetaRunnableTool } from "@anthropic-ai/sdk/lib/tools/BetaRunnableTool";
import { ToolError } from "@anthropic-ai/sdk/lib/tools/ToolError";
import type { Toolset } from "../toolset.ts";
import { jsonSchemaOf } from "./json-schema.ts";

/** The tools for `client.beta.messages.toolRunner`. A failed call becomes an `is_error` result. */
export function toAnthropicTools(toolset: Toolset): BetaRunnableTool<unknown>[] {
  return toolset.definitions.map((definition) => ({
    type: "custom",
    name: definition.name,
    description: definition.description,
    input_schema: jsonSchemaOf(definition),
    parse: (input) => input,
    async run(input, context) {
      const signal = context?.signal ?? undefined;
      const { ok, text } = await toolset.call(definition.name, input, { signal });
      if (!ok) throw new ToolError(text);
      return text;
    },
  }));
}
