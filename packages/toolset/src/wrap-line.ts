/** East Asian scripts and emoji take two columns, so a line with any gets rows of half the length. */
const WIDE = /[\u1100-\u115f\u2e80-\uffe6\u{10000}-\u{10ffff}\p{Emoji_Presentation}]/u;

/** Breaks a line into rows of at most `columns`, after a space where it can. It drops no character. */
export function wrapLine(line: string, columns: number): string[] {
  const width = WIDE.test(line) ? Math.floor(columns / 2) : columns;
  if (line.length <= width) return [line];
  return line.match(new RegExp(`.{1,${width}}$|.{1,${width - 1}} |.{${width}}`, "gsu")) ?? [];
}
