import type { ShellBoundaryOptions } from "@x/shell-boundary";
import { ROOT_FLAG, ROOT_HELP } from "./command.ts";

export const GATE_FLAGS = {
  ...ROOT_FLAG,
  rung: { type: "string" },
  allow: { type: "string", multiple: true },
  "allow-unsandboxed": { type: "string", multiple: true },
  deny: { type: "string", multiple: true },
  sandbox: { type: "string" },
} as const;

export const GATE_HELP = `${ROOT_HELP}
  --rung RUNG       manual, write, assisted (default), auto or bypass
  --allow RULE      run matching commands unasked, such as "pnpm test *"
  --allow-unsandboxed RULE
                    the same, and let them leave the sandbox
  --deny RULE       never run matching commands, such as "git push *"
  --sandbox MODE    preferred (default), required or off`;

/** The boundary checks these values itself when it is created. */
export function gateOptions(
  flags: Partial<Record<keyof typeof GATE_FLAGS, unknown>>,
): Omit<ShellBoundaryOptions, "approve"> {
  const { root, rung, allow, "allow-unsandboxed": allowUnsandboxed, deny, sandbox } = flags;
  return { root, rung, allow, allowUnsandboxed, deny, sandbox } as ShellBoundaryOptions;
}
