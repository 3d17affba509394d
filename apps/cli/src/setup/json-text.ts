// Edits of JSON with comments that leave every other byte as it is. jsonc-parser's own `modify`
// reformats the lines beside an edit, and takes the comments before whatever it removes.
import {
  createScanner,
  type Node,
  type ParseError,
  parseTree,
  printParseErrorCode,
} from "jsonc-parser";

/** Throws, naming the line, for text that is not one JSON value. */
export function parse(text: string): Node {
  const errors: ParseError[] = [];
  const tree = parseTree(text.replace(/^\ufeff/, " "), errors);
  const [first] = errors;
  if (tree && first === undefined) return tree;
  const line = text.slice(0, first?.offset).split("\n").length;
  throw new Error(`It is not JSON (${printParseErrorCode(first?.error ?? 4)} on line ${line}).`);
}

/** The value of an object's key. Of two with one name the last counts, as in `JSON.parse`. */
export function valueAt(object: Node | undefined, key: string): Node | undefined {
  if (object?.type !== "object") return undefined;
  return object.children?.findLast(({ children }) => children?.[0]?.value === key)?.children?.[1];
}

/** Adds a last item to an array, or with `key` to an object, in the layout that the text has. */
export function append(text: string, container: Node, value: unknown, key?: string): string {
  const [first, last] = [container.children?.[0], container.children?.at(-1)];
  const close = endOf(container) - 1;
  const at = text.slice(0, close).trimEnd().length;
  const lineEnd = text.includes("\r\n") ? "\r\n" : "\n";
  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const outer = /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", container.offset) + 1))?.[0] ?? "";
  const margins =
    last && text.slice(container.offset, first?.offset) + text.slice(endOf(last), close);
  const isOneLine = margins?.includes("\n") === false;
  const name = key === undefined ? "" : `${JSON.stringify(key)}: `;
  const item = isOneLine
    ? ` ${name}${JSON.stringify(value)}`
    : `\n${name}${JSON.stringify(value, null, step)}`.replaceAll("\n", lineEnd + outer + step);
  const closing = isOneLine || text.slice(at, close).includes("\n") ? "" : lineEnd + outer;
  const isBare = container.parent !== undefined && at === container.offset + 1;
  const head = last
    ? `${text.slice(0, endOf(last))},${text.slice(endOf(last), at)}`
    : text.slice(0, at) + (isBare ? " " : "");
  return head + item + closing + text.slice(at);
}

/** Whether an array or object was there, empty, before `append` filled it and left a space to say so. */
export function wasEmpty(text: string, container: Node): boolean {
  return /^ \r?\n/.test(text.slice(container.offset + 1));
}

/** Takes out an array's item, or the property that a value belongs to, and one comma. */
export function removeNode(text: string, value: Node): string {
  const node = value.parent?.type === "property" ? value.parent : value;
  const siblings = node.parent?.children ?? [];
  const index = siblings.indexOf(node);
  const beforeComma = index < siblings.length - 1 ? node : siblings[index - 1];
  let rest = text;
  let [start, end] = [node.offset, endOf(node)];
  if (beforeComma) {
    const scanner = createScanner(text, true);
    scanner.setPosition(endOf(beforeComma));
    scanner.scan();
    const comma = scanner.getTokenOffset();
    rest = text.slice(0, comma) + text.slice(comma + 1);
    if (comma < start) [start, end] = [start - 1, end - 1];
  }
  const [head, tail] = [rest.slice(0, start), rest.slice(end)];
  if (siblings.length === 1 && /[[{]$/.test(head.trimEnd()) && /^\s*[\]}]/.test(tail)) {
    if (node.parent?.offset === head.trimEnd().length - 1) return head.trimEnd() + tail.trimStart();
  }
  // The line break before it may be what ends a comment.
  const hasOwnLines = /^[ \t]*\r?\n/.test(tail);
  return head.replace(hasOwnLines ? /(?:\r?\n)?[ \t]*$/ : / $/, "") + tail;
}

function endOf({ offset, length }: Node): number {
  return offset + length;
}
