import fs from "node:fs";
import { buffer } from "node:stream/consumers";
import { parseArgs } from "node:util";
import { fsErrorMessage } from "@x/fs-confine";
import { commitPlan, type PatchSetV1, planPatch } from "@x/patch";
import { escapeLine } from "@x/paths";
import { declaredUtf16 } from "@x/paths/internal";
import { EXIT, ROOT_FLAG, ROOT_HELP, UsageError } from "../command.ts";
import { recoverAndTell } from "../recover.ts";
import { printDiff } from "../show-diff.ts";

export const help = `Usage: x-kit apply [FILE] [options]

Applies a patch from FILE or standard input: a unified or git diff, a
"*** Begin Patch" envelope, SEARCH/REPLACE blocks, or a JSON patch set.
All of it lands or none of it, and "x-kit undo" takes it back.
New files follow the umask.

${ROOT_HELP}
  --check           print the change as a diff, and write nothing
  --no-limits       accept more than 200 operations or 5 MiB of changes`;

export async function run(args: string[]): Promise<number> {
  const options = {
    ...ROOT_FLAG,
    check: { type: "boolean" },
    "no-limits": { type: "boolean" },
  } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  if (positionals.length > 1) throw new UsageError("Give one patch file at a time.");
  const patch = toPatch(await readInput(positionals[0]));
  const limit = values["no-limits"] ? Number.MAX_SAFE_INTEGER : undefined;
  const umask = process.umask();
  const policy = {
    allowDeletes: true,
    allowRenames: true,
    maxOperations: limit,
    maxChangedBytes: limit,
    fileMode: 0o666 & ~umask,
    dirMode: 0o777 & ~umask,
  };

  if (!values.check) await recoverAndTell(values.root);
  const plan = await planPatch(values.root, patch, policy);
  if (values.check) printDiff(plan.diffBytes);
  else {
    await commitPlan(plan, { label: "x-kit apply" });
    console.log(plan.applied.map(escapeLine).join("\n"));
  }
  return EXIT.ok;
}

async function readInput(file = "-"): Promise<Buffer> {
  if (file === "-" && process.stdin.isTTY)
    throw new UsageError("Give a patch file, or pipe a patch in.");
  try {
    return file === "-" ? await buffer(process.stdin) : fs.readFileSync(file);
  } catch (error) {
    throw new UsageError(fsErrorMessage(error, file));
  }
}

/** `planPatch` tells the text formats apart, and checks the shape of a patch set. */
function toPatch(bytes: Buffer): Buffer | PatchSetV1 {
  const decoder = new TextDecoder(declaredUtf16(bytes));
  if (!/^\s*\{\s*"/.test(decoder.decode(bytes.subarray(0, 200)))) return bytes;
  try {
    return JSON.parse(decoder.decode(bytes)) as PatchSetV1;
  } catch (cause) {
    throw new Error(`The patch set is not valid JSON: ${(cause as Error).message}`, { cause });
  }
}
