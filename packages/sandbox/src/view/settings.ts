// A package manager keeps the address of its registry in the same file as the password for it.
// The sandbox gets a copy of each such file with only the settings that are listed here.
import path from "node:path";
import { pnpmStore } from "./caches.ts";
import { holds, type Mount } from "./mount.ts";
import { readShowable, showableSource, type User, userFolders } from "./user.ts";

export interface SettingsFile {
  path: string;
  content: string;
}

/** Gives the parts of a file's text that are kept. */
type Filter = (text: string) => string[];
type SettingsRow = [file: string | undefined, filter: Filter, added?: string];

/** The further lines of a list: one indented item each, and in TOML a closing bracket. */
const LIST = String.raw`(?:\n(?:[ \t]+[^\s=]+|[ \t]*\])(?=[ \t]*$))*`;

const matches =
  (pattern: RegExp): Filter =>
  (text) =>
    text.match(pattern) ?? [];
/** Keeps the heads of sections, and the settings whose names fit. */
const keys = (...names: string[]): Filter =>
  matches(
    new RegExp(
      String.raw`^[ \t]*(?:\[.*\][ \t]*$|"?(?:${names.join("|")})"?[ \t]*[=: ].*${LIST})`,
      "gim",
    ),
  );

const NPM = keys(
  String.raw`(?:@[\w.-]+:)?registry|cafile|ca(?:\[\])?|strict-ssl|ignore-scripts|nodedir`,
  "omit-lockfile-registry-resolved|min(?:imum)?-release-age|before|fund|audit|update-notifier",
  // Without these, an install would fail or lay out the project otherwise than the user's does.
  "legacy-peer-deps|(?:strict|auto-install)-peer[a-z-]*|engine-strict|save-(?:exact|prefix)",
  String.raw`package-lock|install-strategy|node-linker|shamefully-hoist|(?:public-)?hoist-pattern\[\]`,
);
const PIP = keys("(?:extra[-_])?index[-_]url|trusted[-_]host|cert");
const UV = keys("(?:extra-)?index-url|name|url|default|explicit|native-tls|system-certs");
const GO = keys("GO(?:PROXY|SUMDB|NOSUMDB|NOPROXY|PRIVATE|FLAGS|TOOLCHAIN|PATH|MODCACHE)");
const MAVEN = matches(/<\/?settings\b[^>]*>|<mirrors>[^]*?<\/mirrors>/g);

/** In YAML a line means nothing without those above it, so the registries of scopes are written anew. */
const YARN: Filter = (text) => {
  const top =
    /^(?:npmRegistryServer|(?:httpsC|c)aFilePath|enable(?:StrictSsl|Scripts)|nodeLinker):.*/gm;
  const block = /^npmScopes:.*\n(?:[ #].*\n|\n)*/m.exec(`${text}\n`)?.[0] ?? "";
  const scopes = Array.from(
    block.matchAll(/^ +(\S+:) *\n(?: +\S+: +\S.*\n)*? +(npmRegistryServer:.*)/gm),
    ([, scope, registry]) => `  ${scope}\n    ${registry}`,
  );
  return [...matches(top)(text), ...(scopes.length > 0 ? ["npmScopes:", ...scopes] : [])];
};

/** Cargo's file also says how to build, so all is kept but credentials, the proxy and variables. */
const CARGO: Filter = (text) => {
  const names = String.raw`(?:token|secret|password|credential|auth|[_-]key)[\w-]*|\bproxy`;
  const dropped = new RegExp(String.raw`^.*(?:${names})"?[ \t]*=.*${LIST}`, "gim");
  const variables = /^[ \t]*(?:\[[ \t]*env\b.*(?:\n(?![ \t]*\[).*)*|env[ \t]*[.=].*)/gm;
  return text.replace(variables, "").replace(dropped, "").split("\n").filter(Boolean);
};

const TOKEN_LENGTH = 16;

/** Some registries put the token in the path, so a long name there is kept only if it is words. */
function mayBeToken(name: string): boolean {
  // Such as "west1", "API" or "k8s".
  const isWord = (part: string): boolean =>
    part.length < TOKEN_LENGTH && /^(?:(?:[A-Z]?[a-z]*|[A-Z]+)\d*|[a-z]\d\d?[a-z])$/.test(part);
  const parts = name.split(/[-_.@%]|(?<=[a-z]{2})(?=[A-Z][a-z]{2})/);
  return name.length >= TOKEN_LENGTH && !parts.every(isWord);
}

function withoutLogins(text: string): string {
  return text.replace(/:\/\/(?:[^\s/]*@)?([^\s"'<,?]*)(?:\?[^\s"'<,]*)?/g, (_, address: string) => {
    const names = address
      .split("/")
      .map((name, at) => (at > 0 && mayBeToken(name) ? "hidden" : name));
    return `://${names.join("/")}`;
  });
}

const CERTIFICATE_VARIABLES =
  /^(?:NODE_EXTRA_CA_CERTS|SSL_CERT_FILE|\w+_CA_BUNDLE|PIP_CERT|GIT_SSL_CAINFO|CARGO_HTTP_CAINFO|npm_config_cafile)$/i;
const CERTIFICATE_SETTING = /^\s*(?:cafile|cert|cainfo|\w*CaFilePath)\s*[=: ]\s*"?(\/[^"\n]+)/gim;

/** The user's registry settings, without credentials. Each Node has its own among `hiddenFiles`. */
export function settingsFiles(user: User, hiddenFiles: readonly string[]): SettingsFile[] {
  const { env, root } = user;
  const { home, config } = userFolders(user);
  const cargo = env.CARGO_HOME ?? `${home}/.cargo`;
  const table: SettingsRow[] = [
    [env.npm_config_userconfig ?? env.NPM_CONFIG_USERCONFIG ?? `${home}/.npmrc`, NPM],
    ...hiddenFiles
      .filter((file) => file.endsWith("/npmrc"))
      .map((file): SettingsRow => [file, NPM]),
    // Up to version 10, pnpm reads this. The variable that it would also read makes npm warn.
    [`${config}/pnpm/rc`, NPM, `store-dir=${pnpmStore(user)}`],
    [`${home}/.yarnrc`, NPM],
    [`${home}/.yarnrc.yml`, YARN],
    [env.PIP_CONFIG_FILE, PIP],
    [`${config}/pip/pip.conf`, PIP],
    [`${home}/.pip/pip.conf`, PIP],
    ["/etc/pip.conf", PIP],
    [`${config}/uv/uv.toml`, UV],
    [`${config}/go/env`, GO],
    [`${cargo}/config.toml`, CARGO],
    [`${cargo}/config`, CARGO],
    [`${home}/.m2/settings.xml`, MAVEN],
  ];
  return table.flatMap(([file, filter, added]) => {
    if (file === undefined || !path.isAbsolute(file) || holds(root, file)) return [];
    const text = readShowable(user, file);
    if (text === "" && added === undefined) return [];
    const found = filter(text.replace(/^\ufeff|\r|<!--[^]*?-->/g, ""));
    const content = [...found, ...(added ? [added] : []), ""].join("\n");
    return [{ path: path.resolve(file), content: withoutLogins(content) }];
  });
}

/** The certificate bundles that variables and settings name, unless one holds a key as well. */
export function certificateMounts(user: User, settings: SettingsFile[]): Mount[] {
  const named = [
    ...Object.entries(user.env).flatMap(([name, file]) =>
      CERTIFICATE_VARIABLES.test(name) ? [file] : [],
    ),
    ...settings.flatMap(({ content }) =>
      Array.from(content.matchAll(CERTIFICATE_SETTING), ([, file = ""]) => file.trim()),
    ),
  ];
  return [...new Set(named)].flatMap((file): Mount[] => {
    const source = showableSource(user, file);
    const text = readShowable(user, file);
    const isPublic = text.includes("CERTIFICATE-----") && !text.includes("PRIVATE KEY");
    return source && isPublic ? [{ kind: "read-only", path: path.resolve(file), source }] : [];
  });
}
