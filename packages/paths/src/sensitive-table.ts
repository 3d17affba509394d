const atAnyDepth = (names: string[]): string[] => names.map((name) => `**/${name}`);

const KEY_FILES = ["*.pem", "*.key", "*.p12", "*.pfx", "*.jks"];
const SSH_KEYS = ["id_rsa", "id_dsa", "id_ecdsa", "id_ed25519"].map((key) => `${key}*`);
// Public keys, and source files such as "id_rsa_test.go".
const SSH_LOOKALIKES = ["pub", "c", "go", "java", "js", "md", "py", "rb", "rs", "ts"].map(
  (extension) => `id_*.${extension}`,
);
const ENV_TEMPLATES = ["example", "sample", "template"].flatMap((ending) => [
  `.env.${ending}`,
  `.env.*.${ending}`,
]);
const DEPENDENCY_FOLDERS = ["node_modules", "site-packages", "dist-packages"];

/** Files that are secret by their name. */
export const SECRET_FILES: readonly string[] = atAnyDepth([
  ".env",
  ".env.*",
  ".envrc",
  ".netrc",
  ".npmrc",
  ".pypirc",
  ".git-credentials",
  "credentials.json",
  ...SSH_KEYS,
  ...KEY_FILES,
]);

/** Files that look like `SECRET_FILES` and are not, such as a dependency's CA bundle. */
export const HARMLESS_FILES: readonly string[] = atAnyDepth([
  ...ENV_TEMPLATES,
  ...SSH_LOOKALIKES,
  ...DEPENDENCY_FOLDERS.flatMap((folder) => KEY_FILES.map((file) => `${folder}/**/${file}`)),
]);

/** Folders in which everything is secret, whatever its name. */
export const SECRET_FOLDERS: readonly string[] = atAnyDepth([".ssh/", ".aws/", ".gnupg/"]);

/** A folder rule covers the name itself, so this holds a worktree's `.git` file too. */
export const PROTECTED: readonly string[] = atAnyDepth([".git/", ".hg/", ".svn/", "node_modules/"]);
