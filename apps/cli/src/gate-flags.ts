import type { ShellBoundaryOptions } from "@x/shell-boundary";
import { ROOT_FLAG, ROOT_HELP } from "./command.ts";

export const GATE_FLAGS = {
  ...ROOT_FLAG,
  rung: { type: "string" },
  allow: { type: "string", multiple: true },
  deny: { type: "string", multiple: true },
  sandbox: { type: "string" },
} as const;

export const GATE_HELP = `${ROOT_HELP}
  --rung RUNG       manual, write, assisted (default), auto or bypass
  --allow RULE      run matching commands unasked, such as "pnpm test *"
  --deny RULE       never run matching commands, such as "git push *"
  --sandbox MODE    preferred (default), required or off`;

type GateOptions = Pick<ShellBoundaryOptions, keyof typeof GATE_FLAGS>;

/** The boundary checks these values itself when it is created. */
export function gateOptions({
  root,
  rung,
  allow,
  deny,
  sandbox,
}: Partial<Record<keyof GateOptions, unknown>>): GateOptions {
  return { root, rung, allow, deny, sandbox } as GateOptions;
}
