export type NameMatcher = (name: string) => boolean;

type Token = "*" | ((character: string) => boolean);

/** No file name is longer, so a longer wildcard is not worth the time that it could take. */
const MAX_LENGTH = 255;

/**
 * Compiles `*`, `?` and `[a-z]` into a test for one name, which takes at most the product of the
 * two lengths. Gives `undefined` for a wildcard whose meaning depends on the locale.
 */
export function compileWildcard(wildcard: string): NameMatcher | undefined {
  if (wildcard.length > MAX_LENGTH || /\[[^\]]*\[[:=.]/.test(wildcard)) return undefined;
  const byCharacter = tokenize(wildcard);
  const byByte = tokenize(asBytes(wildcard));
  // In the C locale "?" is one byte and in UTF-8 it is one character, so take either.
  return (name) =>
    matches(byCharacter, Array.from(name)) ||
    (/[^ -~]/.test(name) && matches(byByte, Array.from(asBytes(name))));
}

function asBytes(text: string): string {
  return Buffer.from(text).toString("latin1");
}

function tokenize(wildcard: string): Token[] {
  const pieces = wildcard.match(/\[(?:[!^]|(?![!^]))(?:\\.|[^\\])(?:\\.|[^\\\]])*\]|\\.|./gsu);
  return (pieces ?? []).map((piece): Token => {
    if (piece === "*") return "*";
    if (piece === "?") return () => true;
    if (piece.startsWith("[") && piece.length > 2) return bracket(piece.slice(1, -1));
    const wanted = piece.replace(/^\\(?=.)/s, "");
    return (character) => character === wanted;
  });
}

function bracket(inside: string): Token {
  const isNegated = /^[!^]/.test(inside);
  const members = [...inside.slice(isNegated ? 1 : 0).matchAll(/\\?(.)(?:-\\?(.))?/gsu)];
  return (character) =>
    isNegated !== members.some(([, from = "", to = from]) => from <= character && character <= to);
}

function matches(tokens: Token[], name: string[]): boolean {
  let token = 0;
  let lastStar = -1;
  let resume = 0;
  for (let at = 0; at < name.length;) {
    const test = tokens[token];
    if (test === "*") {
      lastStar = token++;
      resume = at;
    } else if (test?.(name[at] ?? "")) {
      token++;
      at++;
    } else if (lastStar < 0) return false;
    else {
      token = lastStar + 1;
      at = ++resume;
    }
  }
  return tokens.slice(token).every((rest) => rest === "*");
}

/** Tests a name against several wildcards. One that cannot be compiled answers `whenUnsure`. */
export function nameFilter(wildcards: readonly string[], whenUnsure: boolean): NameMatcher {
  const matchers = wildcards.map(compileWildcard);
  return (name) => matchers.some((matcher) => matcher?.(name) ?? whenUnsure);
}

/** Makes a wildcard without brackets match in any letter case. */
export function anyCase(wildcard: string): string {
  return wildcard.replace(
    /[a-z]/gi,
    (letter) => `[${letter.toLowerCase()}${letter.toUpperCase()}]`,
  );
}
