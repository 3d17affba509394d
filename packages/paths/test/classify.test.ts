import os from "node:os";
import path from "node:path";
import { link, makeProject } from "@x/test-kit";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import {
  compilePathRules,
  createPathClassifier,
  errnoError,
  secretRules,
  stateFolder,
} from "../src/index.ts";

const TABLE = {
  secret: [
    ".env",
    "web/.ENV.local",
    ".envrc",
    "prod.env",
    "deploy/app.ENV",
    ".env~",
    ".env-local",
    ".env_prod",
    "prod.env.bak",
    ".envrc.local",
    ".dev.vars",
    ".dev.vars.staging",
    ".pgpass",
    ".pgpass~",
    ".my.cnf",
    "infra/terraform.tfvars",
    "terraform.tfvars.json",
    "secrets.auto.tfvars",
    "terraform.tfstate",
    "terraform.tfstate.backup",
    "terraform.tfstate.17.backup",
    ".kube/config",
    ".kube/config.old",
    "home/.docker/config.json",
    ".cargo/credentials.toml",
    ".config/gcloud/x",
    "tls.key.orig",
    ".npmrc.bak",
    "prod.env.bak~",
    "prod.env.bak-20240101",
    "my.old.pem.old2",
    ".env copy",
    ".env (1)",
    "#.env#",
    "prod.env.tmp",
    ".Renviron",
    ".kube/config-prod",
    "kubeconfig.yaml",
    ".config/containers/auth.json",
    ".azure/accessTokens.json",
    ".pg_service.conf",
    "release.keystore",
    "etc/ssh_host_rsa_key",
    ".netrc",
    ".npmrc",
    ".pypirc",
    ".git-credentials",
    ".ssh",
    "home/.ssh/id_rsa.pub",
    ".aws/config",
    ".gnupg/x",
    "keys/id_ed25519",
    "id_rsa_work",
    "id_rsa.bak",
    ".id_rsa.swp",
    ".prod.env.swo",
    "id_ed25519-deploy",
    "a.pem",
    "tls/a.KEY",
    "a.p12",
    "a.pfx",
    "a.jks",
    "credentials.json",
    "node_modules/a/.npmrc",
    ".ssh/.env.example",
  ],
  protected: [
    ".git",
    "sub/.GIT/config",
    ".g\u200cit/config",
    ".hg/x",
    ".svn/x",
    "a/node_modules/b",
    "node_modules/ca/root.pem",
  ],
  ordinary: [
    "terraform.tfvars.example",
    "envs/prod.tfvars",
    "secrets.example.tfvars",
    "",
    "src/credentials.ts",
    ".env.example",
    ".env.sample",
    ".env.local.template",
    ".environment",
    "example.env",
    "db.sample.env",
    ".env-example",
    ".dev.vars.example",
    ".env_local_example",
    ".dev.vars.local.example",
    ".env.d.ts",
    "android/app/debug.keystore",
    "vendor/certifi/cacert.pem",
    "ssh_host_rsa_key.pub",
    "App.env.swift",
    ".azure/pipeline.yml",
    "go.env",
    "ios/.xcode.env",
    "src/env.ts",
    "vite.env.d.ts",
    ".docker/Dockerfile",
    ".cargo/config.toml",
    "pkg/kubeconfig/load.go",
    "main.tf",
    "notes.md~",
    "env",
    ".env/bin/python",
    "id_rsa.pub",
    "id_rsa-cert.pub",
    "id_rsa_work.pub",
    "src/id_rsa_parser.ts",
    ".gitignore",
    ".github/ci.yml",
    "monkey",
    ".venv/lib/python3.11/site-packages/certifi/cacert.pem",
  ],
};
const rows = Object.entries(TABLE).flatMap(([kind, names]) => names.map((name) => [name, kind]));

afterEach(() => void vi.unstubAllEnvs());

test.each(rows)("%j is %s", (name, kind) => {
  expect(createPathClassifier("/project")(name)).toBe(kind);
  const deciding = secretRules().findLast(({ rule }) =>
    compilePathRules([rule], { ignoreCase: true })(name),
  );
  expect(deciding?.secret ?? false).toBe(kind === "secret");
});

test("a host adds and lifts entries, and a named folder covers its contents", () => {
  const classify = createPathClassifier("/project", {
    secretPaths: ["vault"],
    protectedPaths: ["**/*.lock"],
    exemptPaths: ["test/certs/"],
  });
  const names = ["Vault/a", "a.lock", "test/certs/a.pem", "test/a.pem"];
  expect(names.map(classify)).toEqual(["secret", "protected", "ordinary", "secret"]);
});

test("state is secret inside a root, through a link, and despite an exemption", () => {
  const { root, at } = makeProject({ "real/": "", alias: link("real") });
  vi.stubEnv("XDG_STATE_HOME", at("xdg"));
  const classify = createPathClassifier(root, { stateDir: at("alias/state"), exemptPaths: ["**"] });
  const names = ["real/state/a/grants", "xdg/x-kit/b/grants", "xdg/other"];
  expect(names.map(classify)).toEqual(["secret", "secret", "ordinary"]);
});

test("each root has a state folder of its own", () => {
  vi.stubEnv("XDG_STATE_HOME", "/state");
  expect(stateFolder("/a/my app")).toMatch(/^\/state\/x-kit\/my_app-[0-9a-f]{16}$/);
  expect(stateFolder("/a/my app")).not.toBe(stateFolder("/b/my app"));
  expect(path.dirname(stateFolder("/a", "/moved"))).toBe("/moved");
});

test("a relative XDG_STATE_HOME is ignored", () => {
  vi.stubEnv("XDG_STATE_HOME", "relative");
  expect(stateFolder("/a")).not.toContain("relative");
});

test.each([
  [
    "none",
    () => {
      throw errnoError("ENOENT");
    },
  ],
  ["an empty name", () => ""],
])(
  "an account whose home is %s can judge paths, and keeps no state in the current folder",
  (_, homedir) => {
    vi.stubEnv("XDG_STATE_HOME", "");
    vi.spyOn(os, "homedir").mockImplementation(homedir);
    onTestFinished(() => void vi.restoreAllMocks().unstubAllEnvs());
    expect(createPathClassifier("/project")(".env")).toBe("secret");
    expect(stateFolder("/project")).toMatch(/^\/nonexistent\//);
  },
);
