import path from "node:path";

export type Environment = Readonly<Record<string, string>>;

/** They would make bash, or a program that the gate trusts, act otherwise than the text says. */
const STEERING = new RegExp(
  `^(?:BASH_.*|BASHOPTS|SHELLOPTS|ENV|CDPATH|GLOBIGNORE|GLOBSORT|EXECIGNORE|IFS|PS4|PWD|OLDPWD
  |POSIXLY_CORRECT|GREP_OPTIONS|RIPGREP_CONFIG_PATH|GIT_EXTERNAL_DIFF|GIT_DIR|GIT_WORK_TREE
  |GIT_COMMON_DIR|GIT_INDEX_FILE|GIT_ATTR_SOURCE|GIT_TRACE.*|GIT_\\w+_PATHSPECS
  |GIT_CONFIG_(?:PARAMETERS|COUNT|KEY_\\d+|VALUE_\\d+))$`.replace(/\s/g, ""),
);

const CREDENTIAL_NAME =
  /TOKEN(?!IZER)|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIAL|APIKEY|_PWD$|(?:^|_)(?:KEYS?|PASS|AUTH|PAT|JWT|DSN|COOKIE|WEBHOOK|AUTHORIZATION)(?:_|$)|_SESSION$/i;
const CREDENTIAL_VALUE =
  /:\/\/[^\s/@]{0,500}:[^\s@]{1,500}@|https?:\/\/[^\s/@]{16,500}@|PRIVATE KEY-----|[?&;](?:\w{0,20}(?:token|key|secret|password)|pwd|sig)=/i;

/** The agent's address is not a secret, and an approved `git push` needs it. */
const NOT_CREDENTIALS = ["SSH_AUTH_SOCK"];

/** What a command inherits: no credentials, other than those in `passEnv`, and no start-up hooks. */
export function commandEnvironment(
  source: Readonly<Record<string, string | undefined>>,
  passEnv: readonly string[] = [],
): Environment {
  const env: Record<string, string> = {};
  for (const [name, value] of Object.entries(source)) {
    if (value === undefined || STEERING.test(name)) continue;
    const isPassed = passEnv.includes(name) || NOT_CREDENTIALS.includes(name);
    if (isPassed || !(CREDENTIAL_NAME.test(name) || CREDENTIAL_VALUE.test(value)))
      env[name] = value;
  }
  // With a relative entry, a file named "ls" in the project would be the "ls" that runs.
  const folders = env.PATH?.split(":").filter((folder) => path.isAbsolute(folder)) ?? [];
  env.PATH = folders.join(":") || "/usr/local/bin:/usr/bin:/bin";
  return env;
}
