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
  const anchored: string[] = [];
  const anyDepth: string[] = [];
  for (const rule of rules) {
    const names = ruleNames(rule);
    if (names[0] === "**" && names.length > 1) anyDepth.push(toPattern(names.slice(1)));
    else anchored.push(toPattern(names));
  }
  // Sharing one prefix among the any-depth rules keeps the test to a single pass over the path.
  const pattern = `(?:^(?:${anchored.join("|") || "(?!)"})|(?:^|/)(?:${anyDepth.join("|") || "(?!)"}))$`;
  const expression = new RegExp(pattern, ignoreCase ? "siu" : "su");
  return (relativePath) => expression.test(relativePath.normalize());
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
    if (name === "**") return isLast ? (index === 0 ? ".*" : "(?:/.*)?") : "(?:.*/)?";
    const isFollowed = !isLast && !(names[index + 1] === "**" && index === names.length - 2);
    const literal = name.replace(/[\\^$.+?()[\]{}|]/g, "\\$&");
    return literal.replace(/\*+/g, "[^/]*") + (isFollowed ? "/" : "");
  });
  return parts.join("");
}
