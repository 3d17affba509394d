import { type ByteString, toByteString } from "../contract/step.ts";
import { showLine } from "../match/line-text.ts";
import { decodeName } from "./file-name.ts";
import type { Reader } from "./reader.ts";

/** A line longer than this is prose, whatever it looks like. */
const MAX_NAME_LINE = 4096;

/** What models put before a path: the mark of a heading, list or comment, bold, and a label. */
const LEAD = /^(?:(?:#+|[-*]|\d+[.)]|\/\/) +)?(?:\*\*)?(?:(?:File(?: ?name)?|Path):(?:\*\*)? +)?/i;

const LOOKS_LIKE_PATH = /\w\.[a-z]|\w\/\w/i;

/**
 * The file that a SEARCH block is for: the nearest line of `prose` that is a path, or else the file
 * of the block before it. Prose that mentions some other file after that is refused.
 */
export function pathOfBlock(
  reader: Reader,
  prose: readonly ByteString[],
  previous: string | undefined,
  isCreate: boolean,
): string {
  const named = prose.findLastIndex((line, index) => {
    const name = nameOn(line, isCreate);
    // Further up, a lone word is more likely a heading than a file.
    const isNearest = index === prose.length - 1;
    return name && (isNearest || (LOOKS_LIKE_PATH.test(name) && !name.includes(" ")));
  });
  const name = nameOn(prose[named] ?? "", isCreate);
  const path = name === undefined ? previous : decodeName(name);
  const rival = path && prose.slice(named + 1).find((line) => mentionsOtherFile(line, path));
  if (path !== undefined && rival === undefined) return path;
  const line = rival ?? prose.at(-1);
  const found = line === undefined ? "" : `, not ${showLine(line)}`;
  throw reader.invalid(
    `a block needs its file's path alone on the line above it, in backticks if it has spaces${found}.`,
  );
}

/** Whether a line of prose has a word that looks like a path, and that `path` does not end in. */
export function mentionsOtherFile(line: ByteString, path: string): boolean {
  const words = line.slice(0, MAX_NAME_LINE).split(/[ \t\r`"'*:,()]+/);
  const whole = `/${toByteString(path)}`;
  return words.some(
    (word) => LOOKS_LIKE_PATH.test(word) && !whole.endsWith(`/${word.replace(/\.$/, "")}`),
  );
}

/** The path after the language on a fence, as in "```ts src/a.ts", or "" if there is none. */
export function pathOnFence(line: ByteString): ByteString {
  const rest = line.slice(0, MAX_NAME_LINE).replace(/^[`~]+(?:[\w+#-]*[ :=])*/, "");
  return LOOKS_LIKE_PATH.test(rest) ? rest : "";
}

function nameOn(line: ByteString, isCreate: boolean): ByteString | undefined {
  const text = line
    .slice(0, MAX_NAME_LINE)
    .replace(LEAD, "")
    .replace(/:?(?:\*\*)?:?$/, "");
  const ticked = /^`([^`]+)`$/.exec(text)?.[1];
  if (ticked !== undefined) return ticked;
  if (!/[\w\x80-\xff]/.test(text) || /[`<>*]|^'|[.!?,]$/.test(text)) return undefined;
  if (!text.includes(" ")) return text;
  // Prose taken for a path only fails to match, except that it would name a new file.
  return !isCreate && !line.endsWith(":") && /\.\w+$|\//.test(text) ? text : undefined;
}
