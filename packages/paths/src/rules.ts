import { quote } from "./escape.ts";

/** Tests a root-relative path that has "/" between its names. */
export type PathMatcher = (relativePath: string) => boolean;

/**
 * Compiles path rules into one test. A rule is a root-relative path, or a folder ending in "/",
 * which covers the folder and all below it. `*` stands for any part of one name and `**` for any
 * number of names, dotfiles included. Every other character means itself.
 *
 * @throws TypeError for a rule that could never match: empty, absolute, or climbing with "..".
 */
export function compilePathRules(
  rules: readonly string[],
  { ignoreCase = false }: { ignoreCase?: boolean } = {},
): PathMatcher {
  if (rules.length === 0) return () => false;
  // Rules that share a start and an end share the work of matching those.
  const middlesByEnds = new Map<string, string[]>();
  for (const names of rules.map(ruleNames)) {
    const start = names.length > 1 && names[0] === "**" && names.shift() ? "(?:^|/)" : "^";
    const end = names.length > 1 && names.at(-1) === "**" && names.pop() ? "(?:/.*)?" : "";
    const ends = `${start}(?:MIDDLES)${end}`;
    middlesByEnds.set(ends, [...(middlesByEnds.get(ends) ?? []), toPattern(names)]);
  }
  const patterns = [...middlesByEnds].map(([ends, middles]) =>
    ends.replace("MIDDLES", () => middles.join("|")),
  );
  // A look-behind matches from the end, where most rules fail at the first character.
  const expression = new RegExp(`(?<=${patterns.join("|")})`, ignoreCase ? "siuy" : "suy");
  return (relativePath) => {
    const normalized = relativePath.normalize();
    expression.lastIndex = normalized.length;
    return expression.test(normalized);
  };
}

/** Splits a rule into names, with a folder's closing "/" spelled as "**". */
export function ruleNames(rule: string): string[] {
  const names = rule.normalize().split("/");
  if (rule === "" || rule === "." || rule.startsWith("/") || names.includes("..")) {
    throw new TypeError(
      `${quote(rule)} is not a path rule. Write a path relative to the root, such as "src/" or "**/*.lock".`,
    );
  }
  if (rule.endsWith("/")) names.push("**");
  return names
    .filter((name) => name !== "" && name !== ".")
    .filter((name, index, all) => name !== "**" || all[index - 1] !== "**");
}

function toPattern(names: string[]): string {
  const parts = names.map((name, index) => {
    const isLast = index === names.length - 1;
    if (name === "**") return isLast ? ".*" : "(?:.*/)?";
    const literal = name.replace(/[\\^$.+?()[\]{}|]/g, "\\$&");
    return literal.replace(/\*+/g, "[^/]*") + (isLast ? "" : "/");
  });
  return parts.join("");
}
