import { expect, test } from "vitest";
import { escapeLine, escapeText, quote, windowsAliasReason } from "../src/index.ts";

test.each([
  [".env::$DATA", "stream"],
  ["a\\.git.\\config", "dot or a space"],
  [".env ", "dot or a space"],
  ["GIT~1/config", "short form"],
  ["CREDEN~1.JSO", "short form"],
  ["src/nul", "device"],
  ["COM1.txt", "device"],
  ["aux .js", "device"],
])("Windows would read %j as another name", (name, reason) => {
  expect(windowsAliasReason(name)).toContain(reason);
});

test.each(["../a/./b.ts", "console.ts", "com10", "notes~", "a-long-name~1.txt"])(
  "%j is no alias",
  (name) => {
    expect(windowsAliasReason(name)).toBeUndefined();
  },
);

test("controls and direction marks become visible, and ordinary text is untouched", () => {
  expect(escapeText("a\x1b[2J\r\u202eb\x9b")).toBe("a\\u{1b}[2J\\r\\u{202e}b\\u{9b}");
  expect(escapeText("é\t日本\n👩‍💻")).toBe("é\t日本\n👩‍💻");
  expect(escapeLine("a\nb\tc")).toBe("a\\nb\\tc");
  expect(quote('a"\n')).toBe('"a\\"\\n"');
});
