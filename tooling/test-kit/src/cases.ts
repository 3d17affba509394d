import fs from "node:fs";

/** Reads a file of model-labelled cases from `cases/`: a JSON array, or JSON Lines. */
export function readCases(name: string): unknown[] {
  const text = fs.readFileSync(new URL(`../cases/${name}`, import.meta.url), "utf8").trim();
  return JSON.parse(
    name.endsWith(".jsonl") ? `[${text.replaceAll("\n", ",")}]` : text,
  ) as unknown[];
}
