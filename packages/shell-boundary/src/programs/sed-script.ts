// script  = { [ address [ "," address ] ] [ "!" ] command } separated by ";" or a line feed
// address = number [ "~" number ] | "$" | "+" number | "/" regex "/" | "\" c regex c
// command = "{" | "}" | one letter | s/regex/text/flags | y/text/text/ | a, i or c text
//         | ":", b, t or T label | r, R, w or W file
// Whatever else there is, such as "e", which runs a shell, is not understood.

export interface SedFiles {
  read: string[];
  written: string[];
}

/** Finds the files that a sed script names, or gives `undefined` if it could do anything more. */
export function readSedScript(script: string): SedFiles | undefined {
  const files: SedFiles = { read: [], written: [] };
  let at = 0;

  const eat = (token: RegExp): string | undefined => {
    token.lastIndex = at;
    const found = token.exec(script)?.[0];
    at += found?.length ?? 0;
    return found;
  };
  /** Inside a regex's brackets, neither the delimiter nor a backslash is special. */
  const delimited = (delimiter: string, isRegex: boolean): boolean => {
    while (at < script.length && script[at] !== delimiter) {
      if (script[at] === "\n") return false;
      if (isRegex && script[at] === "[") {
        const bracket = eat(/\[(?:\^|(?!\^))\]?(?:\[:\w+:\]|\[(?![:.=])|[^\][\n])*\]/y);
        if (bracket === undefined) return false;
      } else at += script[at] === "\\" ? 2 : 1;
    }
    return at++ < script.length;
  };
  const address = (): boolean => {
    if (eat(/\d+(?:~\d+)?|\$|[+~]\d+/y)) return true;
    const opening = eat(/\/|\\[|#%@,!]/y);
    if (opening === undefined) return true;
    return delimited(opening.slice(-1), true) && eat(/[IM]*/y) !== undefined;
  };
  const fileName = (list: string[]): boolean => {
    eat(/[ \t]*/y);
    return list.push(eat(/[^\n]*/y) ?? "") > 0;
  };
  const command = (): boolean => {
    const letter = script.charAt(at++);
    if (letter === "{") return true;
    if (/[rRwW]/.test(letter)) return fileName(/r/i.test(letter) ? files.read : files.written);
    if (/[aic]/.test(letter)) return eat(/(?:\\.|[^\\\n])*/sy) !== undefined;
    if (/[sy]/.test(letter)) {
      const delimiter = eat(/[/|#%@,!:;~_=+]/y);
      if (!delimiter || !delimited(delimiter, letter === "s") || !delimited(delimiter, false)) {
        return false;
      }
      if (letter === "s" && eat(/[gpiImM\d]*/y) !== undefined && eat(/w/y)) {
        return fileName(files.written);
      }
    } else if (/[:btT]/.test(letter)) eat(/[ \t]*\w*/y);
    else if (/[qQl]/.test(letter)) eat(/[ \t]*\d*/y);
    else if (!/[}=dDFgGhHnNpPxz]/.test(letter)) return false;
    return eat(/[ \t]*(?=[;\n}]|$)/y) !== undefined;
  };

  while (eat(/[\s;]*/y) !== undefined && at < script.length) {
    if (eat(/#[^\n]*/y)) continue;
    if (!address() || (eat(/ *, */y) && !address())) return undefined;
    eat(/[ \t]*!?[ \t]*/y);
    if (!command()) return undefined;
  }
  return files;
}
