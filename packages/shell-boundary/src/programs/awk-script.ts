const STRING = /"(?:\\.|[^"\\\n])*"/y;
/** Only where a "/" cannot divide, and only with brackets that every awk ends at the same place. */
const REGEX =
  /\/(?<=(?:^|[{}(,;~!&|\n])[ \t]*\/)(?:\\.|\[\^?[^^[\]/\\\n][^[\]/\\\n]*\]|[^/\\[\n])+\//y;
/** With no second "/" on the line, it cannot start a regex. */
const DIVISION = /\/(?![^/\n]*\/)/y;
const CODE = /[^"/#]+/y;

/** Awk writes or pipes only in a "print" statement, and opens other files only through these words. */
export function isHarmlessAwk(script: string | undefined): boolean {
  if (script === undefined || /\\\r?\n/.test(script)) return false;
  const code = withoutLiterals(script);
  if (/system|getline|ARGV|SYMTAB|extension|@/.test(code ?? script)) return false;
  return (code?.split(/[;}]/) ?? [script]).every((statement) => {
    const print = statement.indexOf("print");
    return print < 0 || !/[>|]/.test(statement.slice(print).replaceAll("||", ""));
  });
}

/** Blanks strings and regexes. Gives `undefined` if it is not certain where they all are. */
function withoutLiterals(script: string): string | undefined {
  let code = "";
  for (let at = 0; at < script.length;) {
    const start = at;
    const token = [CODE, STRING, REGEX, DIVISION].find((each) => {
      each.lastIndex = start;
      return each.test(script);
    });
    if (token === undefined) return undefined;
    at = token.lastIndex;
    code += token === CODE ? script.slice(start, at) : " ";
  }
  return code;
}
