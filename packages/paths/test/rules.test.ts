import { expect, test } from "vitest";
import { compilePathRules } from "../src/index.ts";

test.each([
  ["a.ts", ["a.ts"], ["src/a.ts", "a.tsx", "a_ts", "A.ts", "a.ts/b"]],
  ["src/", ["src", "src/a", "src/.b/c", "src/a\nb"], ["src2/a", "lib/src/a"]],
  ["./src//a", ["src/a"], ["src"]],
  ["./", ["a", "a/b"], []],
  ["*.ts", ["a.ts", ".a.ts"], ["src/a.ts"]],
  ["**/*.lock", ["a.lock", "x/.y/a.lock"], ["a.lock/b", "alock"]],
  ["src/**", ["src/a/b"], ["srcs"]],
  ["a/**/b", ["a/b", "a/x/y/b"], ["a/xb", "ab"]],
  ["a/**/", ["a/b"], ["b"]],
  ["**", ["a", "a/b"], []],
  ["app/[id]/", ["app/[id]/page"], ["app/i/page"]],
  ["app/(admin)/{a,b}?+", ["app/(admin)/{a,b}?+"], ["app/admin/a"]],
  ["caf\u00e9/", ["cafe\u0301/menu"], ["cafe/menu"]],
])("the rule %j", (rule, matching, others) => {
  expect([...matching, ...others].filter(compilePathRules([rule]))).toEqual(matching);
});

test("no rules match nothing", () => {
  expect(["", "a"].some(compilePathRules([]))).toBe(false);
});

test.each(["", ".", "/etc/", "../a", "a/../b"])(
  "%j is refused, since it could never match",
  (rule) => {
    expect(() => compilePathRules([rule])).toThrow("is not a path rule");
  },
);
