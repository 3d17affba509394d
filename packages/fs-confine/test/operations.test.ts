import { link, snapshot } from "@x/test-kit";
import { describe, expect, test } from "vitest";
import { BACKENDS, collect } from "./backends.ts";

const LARGE = "é€😀\r\n".repeat(200_000);

describe.each(Object.entries(BACKENDS))("on %s", (backend, open) => {
  test("says what it guarantees", async () => {
    const { root } = await open({});
    const isPinned = backend === "disk" && process.platform === "linux";
    expect(root.guarantee).toBe(isPinned ? "race-free" : "best-effort");
  });

  test.each([
    ["empty", ""],
    ["BOM and CRLF", "\ufeffa\r\nb"],
    ["large, with characters across chunks", LARGE],
  ])("text comes back as written: %s", async (_, text) => {
    const { root } = await open({});
    await root.writeFile("a/b/f", text);
    const bytes = Buffer.from(text);
    expect((await root.readText("a/b/f")) === text).toBe(true);
    expect((await root.readFile("a/b/f")).equals(bytes)).toBe(true);
    const rest = Buffer.concat(await collect(root.readChunks("a/b/f", { start: 2 })));
    expect(rest.equals(bytes.subarray(2))).toBe(true);
  });

  test.each([
    ["Latin-1", Buffer.from("caf\xe9 noir", "latin1")],
    ["a large file cut inside a character", Buffer.from(`${LARGE}é`).subarray(0, -1)],
  ])("readText refuses %s", async (_, bytes) => {
    const { root } = await open({ f: bytes });
    await expect(root.readText("f")).rejects.toMatchObject({ code: "NOT_UTF8" });
  });

  test("a write through a link keeps the link, and the file keeps its mode", async () => {
    const { root, project, fs } = await open({ f: { text: "", mode: "751" }, l: link("f") });
    await root.writeFile("l", "x");
    expect(snapshot(project.root, fs)).toEqual({ f: "751 x", l: "-> f" });
  });

  test.each([
    [{}, [0o700, 0o700, 0o600]],
    [{ dirMode: 0o775, fileMode: 0o664 }, [0o775, 0o775, 0o664]],
  ])("new files and folders get exact modes with %j", async (options, modes) => {
    const { root } = await open({}, options);
    await root.writeFile("a/f", "");
    await root.mkdir("a/b");
    await root.mkdir("a/b");
    const stats = await Promise.all(["a", "a/b", "a/f"].map((p) => root.stat(p)));
    expect(stats.map(({ mode }) => mode & 0o777)).toEqual(modes);
  });

  test("remove and rename act on a link itself", async () => {
    const files = {
      "d/e/out": link("../../../outside"),
      a: link("../outside"),
      b: link("../outside"),
    };
    const { root, project, fs } = await open(files);
    await expect(root.remove("d")).rejects.toMatchObject({ code: "ENOTEMPTY" });
    await root.remove("d", { recursive: true });
    await root.remove("a");
    await root.rename("b", "c");
    expect(snapshot(project.root, fs)).toEqual({ c: "-> ../outside" });
    expect(snapshot(project.outside, fs)).toEqual({ "secret.txt": "644 OUTSIDE" });
  });

  test("a name is found by its other Unicode spelling, and can be respelled", async () => {
    const { root, project, fs } = await open({ "cafe\u0301/me\u0301nu": "old" });
    await root.writeFile("caf\u00e9/m\u00e9nu", "new");
    await root.rename("caf\u00e9/m\u00e9nu", "caf\u00e9/m\u00e9nu");
    expect(snapshot(project.root, fs)).toEqual({
      "cafe\u0301": "folder",
      "cafe\u0301/m\u00e9nu": "644 new",
    });
  });

  test("walk enters no link, no secret folder and nothing that it is told to skip", async () => {
    const { root } = await open({
      "a/é/f": "",
      "a/.ssh/id": "",
      "a/skip/f": "",
      "a/out": link("../../outside"),
      b: link("a"),
    });
    const entries = await collect(root.walk("b", { shouldEnter: (path) => path !== "b/skip" }));
    expect(entries.map(({ path, kind }) => `${path} ${kind}`).sort()).toEqual([
      "b/.ssh directory",
      "b/out symlink",
      "b/skip directory",
      "b/é directory",
      "b/é/f file",
    ]);
  });

  test("a message shows a control character as text", async () => {
    const { root } = await open({});
    await expect(root.stat("a\x1b[2J")).rejects.toThrow("a\\u{1b}[2J: no such file or directory");
  });
});
