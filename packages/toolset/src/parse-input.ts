import { escapeLine } from "@x/paths";
import { Refusal, type Tool } from "./tool.ts";

/**
 * Checks a model's input. An unknown field is an error: ignoring a `workdir` would run a command in
 * the wrong place. A null counts as left out, since that is how some models omit a field.
 */
export function parseInput(tool: Tool, input: unknown): Record<string, unknown> {
  const isRecord = typeof input === "object" && input !== null && !Array.isArray(input);
  const given = isRecord
    ? Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null))
    : input;
  const parsed = tool.input.safeParse(given);
  if (parsed.success) return parsed.data;

  const faults = parsed.error.issues.map(({ path, message }) => [...path, message].join(": "));
  const fields = Object.keys(tool.input.shape).join(", ");
  throw new Refusal(
    "INVALID_INPUT",
    `Invalid input. ${escapeLine(faults.join("; "))}. ${tool.name} takes: ${fields}.`,
  );
}
