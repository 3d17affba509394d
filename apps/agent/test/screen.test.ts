import { PassThrough } from "node:stream";
import { expect, test } from "vitest";
import { Screen } from "../src/index.ts";

function printed(act) {
  const stream = new PassThrough({ encoding: "utf8" });
  act(new Screen(stream, stream));
  return stream.read();
}

test("a change to approve shows its file and its line endings", () => {
  const ask = (diff) =>
    printed((screen) => screen.showRequest({ kind: "write", paths: ["made"], diff }));
  expect(ask("diff --git a/made b/made\nnew file mode 100644\n")).toContain("Change made");
  expect(ask("-a\r\n+a\n")).toContain("  -a\\r\n  +a\n");
});

test("a minified line does not fill the screen", () => {
  const diff = `+${"x".repeat(100_000)}\n`;
  expect(printed((screen) => screen.show({ type: "diff", paths: [], diff }))).toMatch(
    /^ {2}\+x{318}…\n$/,
  );
});

test("a command's colours and progress lines come out as plain text", () => {
  const result = { type: "tool-result", name: "bash", ok: true, text: "\x1b[32m1%\x1b[0m\r2%\r\n" };
  expect(printed((screen) => screen.show(result))).toBe("  1%\n  2%\n");
});
