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

  test.each([
    ["a folder into itself", "d", "d/e/x", "EINVAL", "d/e/x: is inside the folder"],
    ["a folder over its parent", "d/e", "d", "ENOTEMPTY", "d/e -> d: "],
    ["a folder over a full one", "other", "d", "ENOTEMPTY", "other -> d: "],
    ["a folder over a file", "d", "f", "ENOTDIR", "d -> f: "],
    ["a folder over a link", "other", "l", "ENOTDIR", "other -> l: "],
    ["a file over a folder", "f", "d", "EISDIR", "f -> d: "],
    ["a link over a folder", "l", "d", "EISDIR", "l -> d: "],
  ])("rename does not move %s", async (_, from, to, code, text) => {
    const { root, everything } = await open({ "d/e/g": "", "other/h": "", f: "", l: link("d") });
    const before = everything();
    const error = await root.rename(from, to).catch((thrown) => thrown);
    expect(error).toMatchObject({ code, message: expect.stringContaining(text) });
    expect(everything()).toEqual(before);
  });

  test("rename replaces a file, a link and an empty folder", async () => {
    const files = { "d/g": "g", "empty/": "", a: "a", b: "b", l: link("x"), m: link("y") };
    const { root, project, fs } = await open(files);
    await root.rename("d", "empty");
    await root.rename("a", "b");
    await root.rename("l", "m");
    await root.rename("m", "m");
    const after = { empty: "folder", "empty/g": "644 g", b: "644 a", m: "-> x" };
    expect(snapshot(project.root, fs)).toEqual(after);
  });

  test.each([
    ["a promise", Promise.resolve("text")],
    ["an ArrayBuffer", new ArrayBuffer(3)],
    ["a Uint16Array", new Uint16Array(2)],
    ["undefined", undefined],
  ])("writeFile refuses %s, and keeps the file", async (_, content) => {
    const { root } = await open({ f: "old" });
    await expect(root.writeFile("f", content)).rejects.toMatchObject({ code: "EINVAL" });
    expect(await root.readText("f")).toBe("old");
  });

  test.each([-1, 0.5, NaN])("readChunks refuses to start at %d", async (start) => {
    const { root } = await open({ f: "abc" });
    await expect(collect(root.readChunks("f", { start }))).rejects.toMatchObject({
      code: "EINVAL",
    });
  });

  test.each([
    [{ readOnlyRoots: ["~/docs"] }, "INVALID_PATH"],
    [{ allowedRoots: ["a\0"] }, "INVALID_PATH"],
    [{ allowedRoots: [""] }, "INVALID_PATH"],
    [{ fileMode: "644" }, "EINVAL"],
    [{ dirMode: -1 }, "EINVAL"],
  ])("openRoot refuses %j", async (options, code) => {
    await expect(open({}, options)).rejects.toMatchObject({ name: "ToolError", code });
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
