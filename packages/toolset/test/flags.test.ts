import path from "node:path";
import { parseArgs } from "node:util";
import { expect, test } from "vitest";
import { TOOLSET_FLAGS, toolsetOptions } from "../src/adapters/flags.ts";

const parse = (line) =>
  toolsetOptions(parseArgs({ args: line.split(" "), options: TOOLSET_FLAGS }).values);

test("each flag becomes its option", () => {
  const line =
    "--allow-host a --allow-host b --allow-read lib --cache c/ --secret s --protect p --exempt e --file-mode 640";
  expect(parse(line)).toEqual({
    allowHosts: ["a", "b"],
    allowedRoots: [path.resolve("lib")],
    cachePaths: ["c/"],
    secretPaths: ["s"],
    protectedPaths: ["p"],
    exemptPaths: ["e"],
    fileMode: 0o640,
    dirMode: 0o750,
  });
});

test("a limit of the copy is a number, with K, M or G for a power of 1024", () => {
  expect(parse("--max-file-bytes 512M --max-bytes 8G --max-files 900000")).toEqual({
    maxFileBytes: 512 * 2 ** 20,
    maxBytes: 8 * 2 ** 30,
    maxFiles: 900_000,
  });
  expect(() => parse("--max-bytes lots")).toThrow(
    '--max-bytes takes a number such as 900000 or 8G, and not "lots"',
  );
});

test.each(["rw", "999", "4755", "044"])("--file-mode %s is an error that names it", (mode) => {
  expect(() => parse(`--file-mode ${mode}`)).toThrow(`"${mode}" is not a file mode`);
});
