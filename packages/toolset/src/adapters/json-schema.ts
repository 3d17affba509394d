import { z } from "zod";
import type { ToolDefinition } from "../tool.ts";

/**
 * A tool's input as JSON Schema. Adapters hand this to their SDK, and leave checking to `call`, so
 * that a mistake gets the same answer and the same log line through every one of them.
 */
export function jsonSchemaOf({ input }: ToolDefinition): {
  type: "object";
  [key: string]: unknown;
} {
  const { $schema: _, ...schema } = z.toJSONSchema(input, { target: "draft-7" });
  return { ...schema, type: "object" };
}
