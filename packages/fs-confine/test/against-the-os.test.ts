import fs from "node:fs";
import path from "node:path";
import { link, makeProject, propertyRuns, snapshot } from "@x/test-kit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { isWithin, openRoot, ToolError } from "../src/index.ts";
import { collect } from "./backends.ts";

const piece = fc.constantFrom(
  "a",
  "b",
  "f",
  "l",
  "m",
  "none",
  ".",
  "..",
  "../outside",
  "../project",
);
const somePath = fc
  .tuple(fc.array(piece, { minLength: 1, maxLength: 3 }), fc.constantFrom("", "", "", "/"))
  .map(([pieces, ending]) => pieces.join("/") + ending);
const someLink = somePath.map(link);
const someTree = fc.record(
  {
    f: fc.constant("1"),
    "a/f": fc.constant("2"),
    "a/b/": fc.constant(""),
    l: someLink,
    m: someLink,
    "a/l": someLink,
    "../outside/l": someLink,
  },
  { requiredKeys: ["a/f", "l"] },
);

const OPERATIONS = {
  readText: { ours: (root, p) => root.readText(p), os: (at) => fs.readFileSync(at, "utf8") },
  stat: { ours: async (root, p) => (await root.stat(p)).mode, os: (at) => fs.statSync(at).mode },
  readdir: {
    ours: async (root, p) => (await root.readdir(p)).sort(),
    os: (at) => fs.readdirSync(at).sort(),
  },
  walk: {
    ours: async (root, p) => (await collect(root.walk(p))).length,
    os: (at) => Object.keys(snapshot(fs.realpathSync.native(at))).length,
  },
  writeFile: {
    makesParents: true,
    ours: (root, p) => root.writeFile(p, "x"),
    os: (at) => fs.writeFileSync(at, "x", { mode: 0o600 }),
  },
  remove: {
    onLink: true,
    ours: (root, p) => root.remove(p),
    os: (at) => (fs.lstatSync(at).isDirectory() ? fs.rmdirSync(at) : fs.unlinkSync(at)),
  },
  rename: {
    onLink: true,
    ours: (root, p) => root.rename(p, "moved"),
    os: (at, project) => fs.renameSync(at, project.at("moved")),
  },
};

const attempt = async (call) => {
  try {
    return { value: await call() };
  } catch (error) {
    return { error };
  }
};

test.each(Object.entries(OPERATIONS))(
  "%s does what the OS does inside the root, and nothing outside it",
  async (_, { ours, os, onLink, makesParents }) => {
    const property = fc.asyncProperty(someTree, somePath, async (tree, given) => {
      const [confined, free] = [makeProject(tree), makeProject(tree)];
      // A Root collapses ".." before it follows links. The OS is given the same path.
      const collapsed = path.resolve(free.root, given);
      const at = collapsed + (/(^|\/)\.{0,2}$/.test(given) ? "/" : "");
      const real = (p) => attempt(() => fs.realpathSync.native(p));
      const { value: parent } = await real(path.dirname(collapsed));
      const { value: target } = onLink
        ? { value: parent && path.join(parent, path.basename(collapsed)) }
        : await real(at);
      const outsideBefore = snapshot(confined.outside);
      const got = await attempt(async () => ours(await openRoot(confined.root), given));

      expect(snapshot(confined.outside)).toEqual(outsideBefore);
      expect(fs.readdirSync(confined.parent).sort()).toEqual(["outside", "project"]);
      expect(got.error === undefined || got.error instanceof ToolError).toBe(true);
      const isOutside = target !== undefined && !isWithin(free.root, target);
      const isRefused = ["OUTSIDE_ROOT", "IS_ROOT"].includes(got.error?.code);
      expect(isRefused || !isOutside).toBe(true);
      // What the OS reaches inside the root is refused only if it is the root itself.
      const mayRefuse = isOutside || target === undefined || (onLink && target === free.root);
      expect(mayRefuse || !isRefused).toBe(true);
      if (isRefused) return;

      const wanted = await attempt(() => os(at, free));
      if (makesParents && wanted.error?.code === "ENOENT" && !got.error) return;
      expect(got.value).toEqual(wanted.value);
      expect(Boolean(got.error)).toBe(Boolean(wanted.error));
      expect(snapshot(confined.root)).toEqual(snapshot(free.root));
    });
    await fc.assert(property, propertyRuns(200));
  },
);
