/** The name that a program goes by, wherever it lives. macOS finds it in any letter case. */
export function programName(word: string): string {
  return word.slice(word.lastIndexOf("/") + 1).toLowerCase();
}
