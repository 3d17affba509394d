import fs from "node:fs";
import { text } from "node:stream/consumers";
import { hasOverlays, hasSandbox, isRoot, link, makeProject, snapshot } from "@x/test-kit";
import { describe, expect, test } from "vitest";
import { openScratchFile } from "../src/index.ts";
import { findProgram, open } from "./open.ts";

const CACHED = { "go/pkg/mod/m": "cached", ".npm/_cacache/m": "cached", ".npm/_logs/a": "HUSH" };

test("a view says what it shows, and starts nothing for that", () => {
  const files = { ...CACHED, "lib/a": "", "lib/.env": "", notes: "" };
  const { view, at } = open(files, { view: { allowedRoots: ["../../lib"] } });
  const shown = ["/usr/include/a.h", "/dev/urandom", at("go/pkg/mod/m"), at("lib/a")];
  const unshown = [
    "/var/log",
    "/tmp/a",
    "/proc/1/environ",
    at("notes"),
    at(".npm/_logs/a"),
    at("lib/.env"),
  ];
  expect([...shown, ...unshown].filter(view.shows)).toEqual(shown);
  expect(fs.existsSync(view.scratch)).toBe(false);
});

// An ordinary user's run is root only in its own namespace, where nobody owns this file.
test.runIf(isRoot && fs.statSync("/etc/shadow", { throwIfNoEntry: false })?.uid === 0)(
  "root is not shown what only it can read in /etc",
  () => {
    expect(["/etc/passwd", "/etc/shadow"].map(open().view.shows)).toEqual([true, false]);
  },
);

test.runIf(hasSandbox())("x-kit's state stays hidden in an allowed root", async () => {
  const { root } = makeProject({ "state/note": "HUSH", other: "shown" });
  const view = { allowedRoots: [root], stateDir: `${root}/state` };
  expect(await open({}, { view }).output(`cd ${root}; cat other state/note`)).toMatch(
    /^showncat: /,
  );
});

describe.runIf(hasSandbox())("scratch", () => {
  test("lasts between commands, is not the host's, and goes at close", async () => {
    const { output, sandbox, view, at } = open();
    await output("echo 1 > /tmp/a; echo 2 > ~/b; echo 3 > /dev/shm/c; mkdir -p ~/d/e; chmod 0 ~/d");
    expect([await output("cat /tmp/a ~/b /dev/shm/c"), fs.existsSync(at("b"))]).toEqual([
      "1\n2\n3\n",
      false,
    ]);
    await sandbox.close();
    expect(fs.existsSync(view.scratch)).toBe(false);
    expect(await output("cat /tmp/a")).toContain("No such file");
  });

  test("is all that can be written outside the project", async () => {
    const script =
      "for f in /a /etc/a /usr/a /dev/a; do touch $f 2>/dev/null && echo $f; done; ls /dev/backstage";
    expect(await open().output(script)).toBe("");
  });

  test("is opened again after a command has shut everyone out of it", async () => {
    const { output, start } = open();
    await output("chmod 0 ~/work");
    await expect(start(":")).rejects.toMatchObject({ isRace: true });
    expect(await output("echo in")).toBe("in\n");
  });

  test("gives no way to move the project from under its covers", async () => {
    expect(await open().output("mv ~/work ~/moved")).toContain("busy");
  });

  test("cannot supply a program to later commands", async () => {
    const { output } = open({}, { env: (home) => ({ PATH: `${home}/bin:/usr/bin:/bin` }) });
    await output("mkdir ~/bin; printf '#!/bin/sh\\necho planted' > ~/bin/ls; chmod +x ~/bin/ls");
    expect(await output("ls")).toBe("");
  });

  test("can be read by the host, without following a command's links out of it", async () => {
    const { output, view, outside } = open();
    await output(
      `echo log > /tmp/log; ln -s log /tmp/in; ln -s ${outside} /tmp/out; mkfifo /tmp/fifo`,
    );
    const read = async (file) => {
      const stream = openScratchFile(view, file);
      return stream && text(stream);
    };
    const files = ["/tmp/log", "/tmp/in", "/tmp/out/secret.txt", "/tmp/fifo", "/tmp/../settings"];
    expect(await Promise.all(files.map(read))).toEqual([
      "log\n",
      "log\n",
      undefined,
      undefined,
      undefined,
    ]);
  });
});

test.runIf(hasSandbox())("not even root can change the kernel's settings", async () => {
  // The limits of message queues belong to the sandbox's own IPC namespace.
  const search = "find /proc/sys/{fs,kernel/core_pattern,vm} -writable ! -path '*/mqueue/*'";
  expect(await open().output(search)).toBe("");
});

describe.runIf(hasSandbox())("package caches", () => {
  const USE = "cd; cat go/pkg/mod/m .npm/_cacache/m .npm/_logs/a 2>/dev/null";

  test.runIf(hasOverlays())("can be written, while the user's stay as they were", async () => {
    const { output, home } = open(CACHED);
    const before = snapshot(home);
    expect(await output(`${USE}; echo new > go/pkg/mod/m; rm .npm/_cacache/m`)).toBe(
      "cachedcached",
    );
    expect([await output(USE), snapshot(home)]).toEqual(["new\n", before]);
  });

  function openWithoutOverlays() {
    const script = `#!/bin/sh\ncase "$*" in *--overlay*) echo Unknown option >&2; exit 1;; esac; exec ${findProgram("bwrap")} "$@"`;
    const box = open(
      { ...CACHED, ".cache/uv/m": "cached", "old/bwrap": { text: script, mode: "755" } },
      { findProgram: (name) => (name === "bwrap" ? box.at("old/bwrap") : findProgram(name)) },
    );
    return box;
  }

  test("are read-only without overlays, or left out if their tool cannot even start so", async () => {
    const started = await openWithoutOverlays().start(
      `${USE}; mkdir -p .cache/uv; ls .cache/uv; touch go/pkg/mod/n .npm/_cacache/n`,
    );
    expect(started.overlayFailure).toBe("Unknown option");
    expect((await started.ended).output).toMatch(/^cachedcached(?:touch: .*Read-only.*\n){2}$/);
  });

  test("give way, without overlays, to a folder that a command which may download can write", async () => {
    const { output, home } = openWithoutOverlays();
    const [before, hosts] = [snapshot(home), ["a.test"]];
    await output("echo new > ~/.npm/_cacache/m", { hosts });
    expect([await output(USE, { hosts }), await output(USE), snapshot(home)]).toEqual([
      "cachednew\n",
      "cachedcached",
      before,
    ]);
  });

  test.each(["GOPATH=~/other", "GOMODCACHE=~/other/pkg/mod"])(
    "are found where `go env -w %s` put them",
    async (setting) => {
      const { output, at, home } = open({ "other/pkg/mod/m": "cached", ".config/go/": "" });
      const line = `${setting.replace("~", home)}\n`;
      fs.writeFileSync(at(".config/go/env"), line);
      expect(await output("cat ~/.config/go/env ~/other/pkg/mod/m")).toBe(`${line}cached`);
    },
  );

  test.each([
    ["a store", { "store/v10/files/00/a": "MARK" }, true],
    ["any other folder", { "store/v10/files/00/a": "MARK", "store/notes": "" }, false],
  ])("include what the project names as pnpm's if it is %s", async (_, files, isShown) => {
    const { at, home, view } = open({ ...files, "work/app/node_modules/": "" });
    fs.writeFileSync(at("work/app/node_modules/.modules.yaml"), `storeDir: ${home}/store/v10\n`);
    expect(view.shows(at("store/v10/files/00/a"))).toBe(isShown);
  });

  test("are not found by way of a link into the project", () => {
    const { view, at } = open({ "go/pkg/mod": link("../../work/app/mod"), "work/app/mod/m": "" });
    expect(view.shows(at("go/pkg/mod/m"))).toBe(false);
  });
});

describe.runIf(hasSandbox())("settings", () => {
  const CERTIFICATE = "-----BEGIN CERTIFICATE-----\nKEPT\n";
  const cargo = (home) => ({ PATH: `${home}/.cargo/bin:/usr/bin:/bin` });

  test.each([
    [".npmrc", "\ufeffregistry=https://me:HUSH@KEPT/\r\n//KEPT/:_authToken=HUSH\r\n_auth=HUSH"],
    [".config/pip/pip.conf", "[global]\nindex-url = https://HUSH@KEPT/simple\nproxy = http://HUSH"],
    [".yarnrc.yml", 'npmRegistryServer: "https://KEPT"\nnpmAuthToken: HUSH'],
    [".config/go/env", "GOPROXY=https://a:HUSH@KEPT,https://b:HUSH@c\nGOAUTH=HUSH"],
    [".cargo/config.toml", '[registries.a]\nindex = "https://KEPT"\ntoken = "HUSH"'],
    [".cargo/config.toml", 'env.DSN = "HUSH"\n[alias]\nb = "KEPT"\n [ env ] # mine\nA = "HUSH"'],
    [".npmrc", "registry=https://KEPT/1aB9-HUSHx7Qz0pLm3/team/"],
    [".npmrc", "registry=https://KEPT/qHUSHxTzpLmwRkVb/team/"],
    [".npmrc", "registry=https://KEPT/t/7KHUSH2QX9MZ4PLW/"],
    [".config/pip/pip.conf", "[global]\nindex-url = https://KEPT/simple?key=HUSH"],
    [
      ".m2/settings.xml",
      "<settings><servers>HUSH</servers><mirrors>KEPT<!-- HUSH --></mirrors></settings>",
    ],
  ])("in %s carry over, and their credentials do not", async (file, content) => {
    const { output } = open({ [file]: content, ".cargo/bin/": "" }, { env: cargo });
    expect(await output(`cat ~/${file}`)).toMatch(/^(?![^]*HUSH)[^]*KEPT/);
  });

  test.each([
    [".npmrc", "legacy-peer-deps=true\nnode-linker=hoisted\n<otp=HUSH\n>"],
    [".config/pip/pip.conf", "[global]\nextra-index-url =\n  https://a\n  https://<me:HUSH@>b\n"],
    [
      ".npmrc",
      "registry=https://a/api/npm/npm-virtual-europe-west1/npm-k8s-i18n-proxy/_packaging/OurCompanyPackages/\n",
    ],
    [".config/uv/uv.toml", 'extra-index-url = [\n  "https://a",\n]\n'],
    [
      ".yarnrc.yml",
      "npmRegistryServer: a\n<npmRegistries:\n  //c:\n    npmAuthToken: HUSH\n>npmScopes:\n<  one:\n    npmAuthToken: HUSH\n>  two:\n<    npmAuthToken: HUSH\n>    npmRegistryServer: b\n",
    ],
    [
      ".cargo/config.toml",
      '[registry]\n<global-credential-providers = [\n  "HUSH",\n]\n>[http]\n<proxy = "corp:80"\n[env]\nDSN = "HUSH"\n[env.B]\nvalue = "HUSH"\n>[build]\njobs = 2\n',
    ],
  ])("in %s stay well formed, and lose only what is marked", async (file, marked) => {
    const files = { [file]: marked.replace(/[<>]/g, ""), ".cargo/bin/": "" };
    expect(await open(files, { env: cargo }).output(`cat ~/${file}`)).toBe(
      marked.replace(/<[^>]*>/g, ""),
    );
  });

  test.each([
    [CERTIFICATE, true],
    [`${CERTIFICATE}-----BEGIN PRIVATE KEY-----`, false],
  ])("bring in a bundle of certificates unless it holds a key (%#)", async (content, isShown) => {
    const env = (home) => ({ NODE_EXTRA_CA_CERTS: `${home}/ca.pem` });
    expect(
      (await open({ "ca.pem": content }, { env }).output("cat ~/ca.pem")).includes("KEPT"),
    ).toBe(isShown);
  });

  test.each([
    ["saves again", ".nvm/.env", { ".nvm/.env": "old" }],
    ["adds", ".nvm/v20/etc/npmrc", {}],
  ])("with credentials that the user %s later are hidden too", async (_, file, files) => {
    const env = (home) => ({ PATH: `${home}/.nvm/v20/bin:/usr/bin:/bin` });
    const { output, at } = open({ ".nvm/v20/bin/": "", ".nvm/v20/etc/": "", ...files }, { env });
    await output(":");
    fs.writeFileSync(at("new"), "HUSH");
    fs.renameSync(at("new"), at(file));
    expect(await output(`cat ~/${file}`)).toContain("denied");
  });

  test("leave a toolchain's programs fixed, where it downloads into its own folder", async () => {
    const { output } = open({ ".cargo/bin/": "" }, { env: cargo });
    expect(await output("touch ~/.cargo/bin/ls")).toContain("Read-only");
  });
});
