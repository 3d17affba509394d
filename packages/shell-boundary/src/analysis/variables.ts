import { wordSet } from "../programs/table.ts";

const HARMLESS = wordSet(`CI CLICOLOR COLUMNS DEBUG FORCE_COLOR LINES NODE_ENV NODE_NO_WARNINGS
  NO_COLOR PYTHONDONTWRITEBYTECODE PYTHONUNBUFFERED RUST_BACKTRACE RUST_LOG TERM TZ`);

/** They choose which code runs, steer bash or git, or are evaluated as arithmetic when set. */
const POWERFUL = new RegExp(
  `^(?:.*PATH|(?:BASH|LD_|DYLD_|GIT_|COMP|HIST|GLOB|LC_|XDG_|EPOCH|TEXTDOMAIN|RIPGREP_|GREP_|npm_config_|NPM_CONFIG_).*
  |IFS|ENV|HOME|PWD|OLDPWD|SHELL|SHELLOPTS|SHLVL|PS\\d|PROMPT_COMMAND|EXECIGNORE|POSIXLY_CORRECT|LANG
  |TMPDIR|PAGER|EDITOR|VISUAL|NODE_OPTIONS|PYTHONHOME|PYTHONSTARTUP|PERL5OPT|PERL5LIB|RUBYOPT|RUBYLIB
  |S?RANDOM|SECONDS|LINENO|OPTIND|OPTARG|MAILCHECK|E?UID|PPID|GROUPS|FUNCNAME|FUNCNEST|DIRSTACK
  |PIPESTATUS|REPLY|histchars|_)$`.replace(/\s/g, ""),
);

/** "harmless" may be set for any command, "powerful" for none that runs unasked. */
export function variableKind(
  name: string,
  value: string | undefined,
): "harmless" | "plain" | "powerful" {
  // In some other encodings a backslash can be the second half of a character.
  const isLocale = name === "LANG" || /^LC_[A-Z]+$/.test(name);
  if (isLocale && /^(?:C|POSIX|\w+\.utf-?8)$/i.test(value ?? "")) return "harmless";
  if (/^(?:GIT_)?PAGER$/.test(name) && value === "cat") return "harmless";
  if (HARMLESS.has(name) && /^(?:[\w,:*=+-][\w,:*=+/-]*)?$/.test(value ?? "?")) return "harmless";
  return POWERFUL.test(name) || !/^[A-Za-z_]\w*$/.test(name) ? "powerful" : "plain";
}
