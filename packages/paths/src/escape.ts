/** Controls, direction marks, invisible characters and lone surrogates. Joiners stay, for emoji. */
const DECEPTIVE = /(?![\t\n\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;

const NAMED: Record<string, string> = { "\t": "\\t", "\n": "\\n", "\r": "\\r" };

/**
 * Makes untrusted text safe to show: whatever could move a terminal's cursor, reorder a line or
 * hide in it becomes a visible escape. Tabs and line feeds stay.
 */
export function escapeText(text: string): string {
  return text.replace(DECEPTIVE, spell);
}

/** {@link escapeText} for what must stay on one line, such as a path. */
export function escapeLine(text: string): string {
  return escapeText(text).replace(/[\t\n\u200c\u200d]/gu, spell);
}

/** Puts untrusted text in double quotes, on one line, for use inside a message. */
export function quote(text: string): string {
  return `"${escapeLine(text.replaceAll('"', '\\"'))}"`;
}

function spell(character: string): string {
  return NAMED[character] ?? `\\u{${character.codePointAt(0)?.toString(16)}}`;
}
