import { hasSandbox, readCases } from "@x/test-kit";
import { describe, expect, test } from "vitest";
import { open, TREE } from "./setup.ts";

const { reopen } = await open({}, { ...TREE, ".git/": "" });

describe.each([
  ["shell.jsonl", true],
  ["shell-sandboxed.jsonl", hasSandbox()],
])("%s", (file, canRun) => {
  const cases = readCases(file) as Record<string, never>[];
  test.runIf(canRun).each(cases)("$id: $why", async (row) => {
    const { rung, allow, deny, sandbox = "off", command, cwd, unsandboxed } = row;
    const shell = await reopen({ rung, allow, deny, sandbox });
    const { kind, reasons } = await shell.decide({ command, cwd, unsandboxed });
    expect(row.expect === "not-allow" ? ["ask", "deny"] : [row.expect]).toContain(kind);
    expect(reasons.length === 0).toBe(kind === "allow");
  });
});
