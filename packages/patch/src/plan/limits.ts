import type { PatchPolicy } from "../contract/contracts.ts";
import type { Step } from "../contract/step.ts";
import { refusal } from "../error.ts";

const DEFAULT_MAX_OPERATIONS = 200;
const DEFAULT_MAX_CHANGED_BYTES = 5 * 1024 * 1024;

/** Patch text may be this many times the byte limit, which leaves room for context and prose. */
const TEXT_FACTOR = 3;

/** V8 holds no string much longer than this. */
const MAX_TEXT_BYTES = 500 * 1024 * 1024;

export function requireOperationCount(count: number, policy: PatchPolicy): void {
  const limit = policy.maxOperations ?? DEFAULT_MAX_OPERATIONS;
  if (count <= limit) return;
  throw refusal(
    "PATCH_SIZE",
    `The patch has ${count} operations, and the limit (maxOperations) is ${limit}. Split it.`,
  );
}

export function requireChangedBytes(count: number, policy: PatchPolicy): void {
  const limit = policy.maxChangedBytes ?? DEFAULT_MAX_CHANGED_BYTES;
  if (count <= limit) return;
  throw refusal(
    "PATCH_SIZE",
    `The patch changes at least ${count} bytes, and the limit (maxChangedBytes) is ${limit}. Split it.`,
  );
}

export function requireTextSize(size: number, policy: PatchPolicy): void {
  const allowed = Math.max(DEFAULT_MAX_CHANGED_BYTES, policy.maxChangedBytes ?? 0);
  const limit = Math.min(TEXT_FACTOR * allowed, MAX_TEXT_BYTES);
  if (size <= limit) return;
  throw refusal("PATCH_SIZE", `The patch text is over the limit of ${limit} bytes. Split it.`);
}

/** The bytes that a step is known to change before any file is read. */
export function statedBytes(step: Step): number {
  switch (step.kind) {
    case "create":
    case "write":
      return step.content.length;
    case "replace":
      return step.oldText.length + step.newText.length;
    case "hunks":
    case "blocks":
      return step.hunks
        .flatMap((hunk) => hunk.lines)
        .reduce((sum, { mark, text }) => (mark === " " ? sum : sum + text.length), 0);
    case "delete":
    case "rename":
      return 0;
  }
}
