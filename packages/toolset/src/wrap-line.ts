/** Breaks a line into rows of at most `width`, after a space where it can. It drops no character. */
export function wrapLine(line: string, width: number): string[] {
  if (line.length <= width) return [line];
  return line.match(new RegExp(`.{1,${width}}$|.{1,${width - 1}} |.{${width}}`, "gsu")) ?? [];
}
