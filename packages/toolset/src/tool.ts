import type { z } from "zod";
import type { CallContext } from "./context.ts";

export interface ToolResult {
  ok: boolean;
  /** What the model reads. After a failure it says what to try next. */
  text: string;
}

/** What a model is told about a tool. */
export interface ToolDefinition {
  name: string;
  description: string;
  input: z.ZodObject;
  /** Whether the tool can never change anything. */
  readOnly: boolean;
}

export interface Tool<Input extends z.ZodObject = z.ZodObject> extends ToolDefinition {
  input: Input;
  /** The path that a call names, for the audit log. */
  target?(input: z.output<Input>): string;
  run(input: z.output<Input>, context: CallContext): Promise<ToolOutcome>;
}

interface ToolOutcome extends ToolResult {
  /** Called once nothing can keep the text from the model any more. */
  onDelivered?: () => void;
}

/** Infers the type of `run`'s input from the schema. */
export function defineTool<Input extends z.ZodObject>(tool: Tool<Input>): Tool {
  return tool;
}
