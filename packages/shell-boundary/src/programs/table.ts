/** Looks up untrusted text in a table, where a name such as "constructor" must find nothing. */
export function entryOf<Entry>(
  table: Readonly<Record<string, Entry>>,
  name: string,
): Entry | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

/** The name that a program goes by, wherever it lives. macOS finds it in any letter case. */
export function programName(word: string): string {
  return word.slice(word.lastIndexOf("/") + 1).toLowerCase();
}
