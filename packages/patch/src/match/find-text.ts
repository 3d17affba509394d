import type { ByteString } from "../contract/step.ts";

/** V8's own search is linear up to this length of needle. Past it, repetitive text makes it crawl. */
const MAX_NATIVE_NEEDLE = 250;

/** Yields every offset at which `needle` occurs, overlaps included, in linear time. */
export function* findText(text: ByteString, needle: ByteString): Generator<number> {
  if (needle.length <= MAX_NATIVE_NEEDLE) {
    for (let at = text.indexOf(needle); at !== -1; at = text.indexOf(needle, at + 1)) yield at;
    return;
  }
  // Knuth-Morris-Pratt, which skips ahead natively whenever nothing is half matched.
  const borders = new Int32Array(needle.length);
  const extend = (matched: number, code: number): number => {
    while (matched > 0 && needle.charCodeAt(matched) !== code) matched = borders[matched - 1] ?? 0;
    return needle.charCodeAt(matched) === code ? matched + 1 : 0;
  };
  for (let at = 1; at < needle.length; at++) {
    borders[at] = extend(borders[at - 1] ?? 0, needle.charCodeAt(at));
  }
  const opening = needle.slice(0, MAX_NATIVE_NEEDLE);
  for (let at = 0, matched = 0; at < text.length; at++) {
    if (matched === 0) at = text.indexOf(opening, at);
    if (at === -1) return;
    matched = extend(matched, text.charCodeAt(at));
    if (matched === needle.length) yield at + 1 - matched;
  }
}
