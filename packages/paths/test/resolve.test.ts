import fs from "node:fs";
import { link, makeProject } from "@x/test-kit";
import { describe, expect, test } from "vitest";
import {
  canonicalize,
  containingRoot,
  errnoCode,
  isPathInside,
  isWithin,
  MAX_SYMLINK_HOPS,
  pathBelow,
} from "../src/index.ts";

test.each([
  ["/a", "/a", ""],
  ["/a", "/a/b/c", "b/c"],
  ["/a", "/a/..cache", "..cache"],
  ["/", "/a", "a"],
  ["/a", "/ab", undefined],
  ["/a", "/", undefined],
])("below %s, %s is %j", (root, target, below) => {
  expect(pathBelow(root, target)).toBe(below);
  expect(isWithin(root, target)).toBe(below !== undefined);
  expect(isPathInside(target, root)).toBe(below !== undefined);
});

test("isWithin collapses dots and trailing slashes", () => {
  expect([isWithin("/a/", "/a/b"), isWithin("/a", "/a/../b")]).toEqual([true, false]);
});

test("errnoCode gives only a string code", () => {
  const values = [{ code: "EIO" }, { code: 5 }, new Error("EIO"), "EIO", null];
  expect(values.map(errnoCode)).toEqual(["EIO", undefined, undefined, undefined, undefined]);
});

describe("canonicalize", () => {
  const files = {
    "a/b/": "",
    file: "",
    l: link("a/b"),
    m: link("l/../n"),
    dangling: link("../outside/new"),
    detour: link("missing/../dangling"),
  };

  test.each([
    ["l/x/y", "a/b/x/y"],
    ["m", "a/n"],
    ["dangling", "../outside/new"],
    ["detour", "../outside/new"],
    ["file/x", "file/x"],
    [`${"d/".repeat(500)}f`, `${"d/".repeat(500)}f`],
  ])("%.20s leads to %.20s", async (given, expected) => {
    const { at } = makeProject(files);
    expect(await canonicalize(at(given))).toBe(at(expected));
  });

  test("takes a path of any number of missing names", async () => {
    const { root } = makeProject();
    const names = "d/".repeat(200_000);
    expect(await canonicalize(`${root}/${names}x/../f`)).toBe(`${root}/${names}f`);
  });

  test("follows as many links as the OS does, and no more", async () => {
    const hops = Array.from({ length: MAX_SYMLINK_HOPS + 1 }, (_, n) => [
      `l${n + 1}`,
      link(`l${n}`),
    ]);
    const { at } = makeProject({ l0: "", ...Object.fromEntries(hops) });
    expect(await canonicalize(at("l40"))).toBe(fs.realpathSync.native(at("l40")));
    expect(() => fs.statSync(at("l41"))).toThrow("ELOOP");
    await expect(canonicalize(at("l41"))).rejects.toMatchObject({ code: "ELOOP" });
  });

  test.runIf(process.platform === "linux")("rejects a link that text cannot follow", async () => {
    const { at } = makeProject({ valid: link("\ufffd") });
    const latin1 = Buffer.from([0xff]);
    fs.symlinkSync("../outside", Buffer.concat([Buffer.from(at("/")), latin1]));
    fs.symlinkSync(latin1, at("l"));
    await expect(canonicalize(at("l/secret.txt"))).rejects.toMatchObject({ code: "EILSEQ" });
    expect(await canonicalize(at("valid"))).toBe(at("\ufffd"));
  });

  test("rejects a name that cannot be examined", async () => {
    const name = makeProject().at("n".repeat(300));
    await expect(canonicalize(name)).rejects.toMatchObject({ code: "ENAMETOOLONG" });
  });
});

test("containingRoot resolves each root on every call, and returns it as written", async () => {
  const { at, outside } = makeProject({ out: link("../outside") });
  expect(await containingRoot([at("none"), at("out"), outside], `${outside}/x`)).toBe(at("out"));
  fs.rmSync(at("out"));
  expect(await containingRoot([at("out")], `${outside}/x`)).toBeUndefined();
});
