const atAnyDepth = (names: string[]): string[] => names.map((name) => `**/${name}`);

const KEY_FILES = [
  "*.pem",
  "*.key",
  "*.p12",
  "*.pfx",
  "*.jks",
  "*.ppk",
  "*.p8",
  "*.keystore",
  "*.kdbx",
];
const SSH_KEYS = ["id_rsa", "id_dsa", "id_ecdsa", "id_ed25519"]
  // Vim keeps an open file as ".NAME.swp".
  .flatMap((key) => [`${key}*`, `.${key}*.sw*`])
  .concat("ssh_host_*_key");
// Public keys, and source files such as "id_rsa_test.go".
const SSH_LOOKALIKES = ["pub", "c", "go", "java", "js", "md", "py", "rb", "rs", "ts"].map(
  (extension) => `id_*.${extension}`,
);
const ENV_FILES = [
  "*.env",
  ".env.*",
  ".env-*",
  ".env_*",
  ".envrc",
  ".dev.vars",
  ".dev.vars.*",
  ".Renviron",
  ".secrets",
  "#*.env#",
  "#.env.*#",
];
const ENV_TEMPLATES = ["example", "sample", "template"].flatMap((word) => [
  ...[".", "-", "_"].map((between) => `.env*${between}${word}`),
  ...["", "*.", "*-", "*_"].map((before) => `${before}${word}.env`),
  `.dev.vars*.${word}`,
  `*.${word}.tfvars`,
]);
/** Go, React Native, Android, TypeScript and Python need these, and they hold nothing private. */
const BUILD_FILES = ["go.env", ".xcode.env", "debug.keystore", ".env.d.ts", "certifi/cacert.pem"];
/** Where programs keep a login. */
const LOGIN_FILES = [
  ".netrc",
  "_netrc",
  ".npmrc",
  ".pypirc",
  ".authinfo",
  ".git-credentials",
  ".config/git/credentials",
  "client_secret_*.json",
  "credentials.json",
  ".credentials.json",
  ".pgpass",
  "pgpass.conf",
  ".pg_service.conf",
  ".my.cnf",
  ".mylogin.cnf",
  ".htpasswd",
  ".s3cfg",
  ".boto",
  ".vault-token",
  ".vault_pass",
  ".vault_pass.txt",
  ".terraformrc",
  "terraform.rc",
  "credentials.tfrc.json",
  ".kube/config*",
  "kubeconfig",
  "kubeconfig.yaml",
  "kubeconfig.yml",
  "*.kubeconfig",
  ".docker/config.json",
  ".dockercfg",
  "containers/auth.json",
  ".azure/accessTokens.json",
  ".azure/msal_token_cache.*",
  "rclone.conf",
  "sops/age/keys.txt",
  ".composer/auth.json",
  ".huggingface/token",
  "huggingface/token",
  ".kaggle/kaggle.json",
  ".sentryclirc",
  ".cargo/credentials",
  ".cargo/credentials.toml",
  ".gem/credentials",
  ".config/gh/hosts.yml",
  ".codex/auth.json",
  ".gemini/oauth_creds.json",
  ".streamlit/secrets.toml",
];
/** Its state holds every password that it has set, and these variable files are its ".env". */
const TERRAFORM_FILES = [
  "*.tfstate",
  "*.tfstate.*.backup",
  ...["terraform", "*secret*"].flatMap((name) => [`${name}.tfvars`, `${name}.tfvars.json`]),
];
const DEPENDENCY_FOLDERS = ["node_modules", "site-packages", "dist-packages"];

/** Files that are secret by their name. */
export const SECRET_FILES: readonly string[] = atAnyDepth([
  ...ENV_FILES,
  ...LOGIN_FILES,
  ...TERRAFORM_FILES,
  ...SSH_KEYS,
  ...KEY_FILES,
]);

/** What editors and people add to the name of a copy. A copy of one of `SECRET_FILES` is secret too. */
export const COPY_ENDINGS: readonly string[] = [
  "~",
  ".bak*",
  ".backup*",
  ".old*",
  ".orig*",
  ".save*",
  ".swp",
  ".swo",
  ".tmp",
  ".copy",
  " copy*",
  " (*)",
  ".local",
];

/** Files that look like `SECRET_FILES` and are not, such as a dependency's CA bundle. */
export const HARMLESS_FILES: readonly string[] = atAnyDepth([
  ...ENV_TEMPLATES,
  ...BUILD_FILES,
  ...SSH_LOOKALIKES,
  ...DEPENDENCY_FOLDERS.flatMap((folder) => KEY_FILES.map((file) => `${folder}/**/${file}`)),
]);

/** Folders in which everything is secret, whatever its name. */
export const SECRET_FOLDERS: readonly string[] = atAnyDepth([
  ".ssh/",
  ".aws/",
  ".gnupg/",
  ".config/gcloud/",
]);

/**
 * What makes an agent or an editor run a program, outside any sandbox: settings, hooks and MCP
 * servers. A folder's bare name is listed too, so that no link can take its place.
 */
const TOOL_SETTINGS: Record<string, string[]> = {
  ".claude": ["settings.json", "settings.local.json", "hooks/"],
  ".codex": ["config.toml", "hooks.json", "hooks/", "rules/"],
  ".gemini": ["settings.json", "hooks/", "extensions/", "sandbox.bashrc", "sandbox.Dockerfile"],
  ".cursor": ["mcp.json", "hooks.json", "hooks/", "cli.json", "environment.json"],
  ".vscode": ["settings.json", "tasks.json", "launch.json", "mcp.json"],
};

/** A folder rule covers the name itself, so this holds a worktree's `.git` file too. */
export const PROTECTED: readonly string[] = atAnyDepth([
  ".git/",
  ".hg/",
  ".svn/",
  "node_modules/",
  ".mcp.json",
  "*.code-workspace",
  ...Object.entries(TOOL_SETTINGS).flatMap(([folder, names]) => [
    folder,
    ...names.map((name) => `${folder}/${name}`),
  ]),
]);
