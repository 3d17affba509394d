import { parseArgs } from "node:util";
import { openGate, withLinkedSecrets } from "@x/shell-boundary/internal";
import { EXIT, JSON_FLAG, UsageError } from "../command.ts";
import { GATE_FLAGS, GATE_HELP, gateOptions } from "../gate-flags.ts";

export const help = `Usage: x-kit check "COMMAND" [options]

Prints the decision for a shell command, and the reasons. Nothing is run.
Exits with 0 for allow, 3 for ask and 4 for deny.

${GATE_HELP}
  --cwd DIR         the folder it would run in, relative to the root
  --json            print the decision as JSON`;

export async function run(args: string[]): Promise<number> {
  const options = { ...GATE_FLAGS, ...JSON_FLAG, cwd: { type: "string" } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [command, ...extra] = positionals;
  // Joining several arguments would lose their quoting, and judge another command.
  if (command === undefined || extra.length > 0) {
    throw new UsageError('Give the command as one quoted argument: x-kit check "git status"');
  }
  const gate = openGate(withLinkedSecrets(gateOptions(values)));
  const decision = await gate.decide({ command, cwd: values.cwd });
  const { kind, reasons, readOnly } = decision;
  const allowed = readOnly
    ? "It only reads, and the rung or a rule allows that."
    : "The rung, a rule or a grant allows it.";
  const lines = [kind, ...(kind === "allow" ? [allowed] : reasons)];
  console.log(values.json ? JSON.stringify(decision) : lines.join("\n  "));
  return kind === "allow" ? EXIT.ok : EXIT[kind];
}
