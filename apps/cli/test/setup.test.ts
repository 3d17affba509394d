import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { parse } from "jsonc-parser";
import { expect, test } from "vitest";
import { BIN, workplace } from "./agent.ts";

const FILE = "../home/.gemini/settings.json";
const THEIRS = '{ "hooks": [{ "type": "command", "command": "lint" }] }';

test.each([
  ["no settings", "{}\n"],
  ["one line", '{"theme":"dark"}'],
  ["a BOM, CRLF and tabs", '\ufeff{\r\n\t"name": "é"\r\n}\r\n'],
  ["comments", '// top\n{\n  /* a */ "a": 1.0 // last, }\n  // end\n}\n'],
  ["no hooks", '{\n  "hooks": {}\n}\n'],
  ["an empty list", '{\r\n  "hooks": {\r\n    "AfterAgent": []\r\n  }\r\n}\r\n'],
  ["only a comment", "{\n  // soon\n}\n"],
  ["a comment among the hooks", '{\n  "hooks": {\n    // none yet\n  }\n}\n'],
  ["an empty list on one line", '{"hooks": {"BeforeAgent": []}}'],
  [
    "hooks of its own",
    `{\n  "hooks": {\n    "BeforeTool": [\n      ${THEIRS} // mine\n    ]\n  },\n  "z": []\n}\n`,
  ],
])("a file with %s is set up once, and comes back byte for byte", (_, text) => {
  const w = workplace({ [FILE]: text });
  expect(w.kit("setup", "gemini")).toMatch(/^0 Changed .*settings.json:\n\+ on .*BeforeAgent, /);
  const first = w.text(FILE);
  const errors = [];
  const { hooks } = parse(first.replace("\ufeff", ""), errors);
  expect([errors, hooks.BeforeTool.at(-1).hooks[0].command]).toEqual([
    [],
    expect.stringContaining(BIN),
  ]);
  expect(w.kit("setup", "gemini")).toMatch(/set up already/);
  expect(w.text(FILE)).toBe(first);
  w.kit("setup", "gemini", "--remove");
  expect(w.text(FILE)).toBe(text);
});

test.each([
  ['{\n"a": 1,\n}', /not JSON .* line 3/],
  ["[]", /not an object/],
  ['{"hooks": []}', /"hooks" is not an object/],
  ['{"hooks": {"AfterTool": {}}}', /"hooks.AfterTool" is not an array/],
  [Buffer.from('{"a": "é"}', "latin1"), /not UTF-8/],
])("the file %s is refused and left alone", (text, reason) => {
  const w = workplace({ [FILE]: text });
  const output = w.kit("setup", "gemini");
  expect(output).toMatch(/^1 x-kit: .*settings.json was left as it is/);
  expect(output).toMatch(reason);
  expect(fs.readFileSync(w.at(FILE))).toEqual(Buffer.from(text));
});

test("a linked file stays linked, and keeps its mode", () => {
  const w = workplace({
    dotfile: { text: "{}", mode: "640" },
    [FILE]: { link: "../../project/dotfile" },
  });
  w.kit("setup", "gemini");
  expect(w.text("dotfile")).toContain("hook gemini");
  expect([fs.lstatSync(w.at(FILE)).isSymbolicLink(), fs.statSync(w.at(FILE)).mode & 0o777]).toEqual(
    [true, 0o640],
  );
});

test.each([
  ["claude", "CLAUDE_CONFIG_DIR", "settings.json", /Start Claude Code/],
  ["codex", "CODEX_HOME", "hooks.json", /trust the hooks/],
  ["gemini", "GEMINI_CLI_HOME", ".gemini/settings.json", /trusted/],
])("%s's settings go where %s says", (name, variable, file, nextStep) => {
  const w = workplace();
  w.env[variable] = w.at("elsewhere");
  expect(w.kit("setup", name, "--remove")).toMatch(/^0 .* has no hook/);
  expect(w.kit("setup", name)).toMatch(nextStep);
  expect([w.has(`elsewhere/${file}`), fs.readdirSync(w.home)]).toEqual([true, []]);
});

test("a hook whose program has gone blocks no call, and doctor and setup mend it", () => {
  const w = workplace();
  w.kit("setup", "gemini");
  const [working, settings] = [
    w.text(FILE),
    JSON.parse(w.text(FILE).replaceAll(process.execPath, "/gone/node")),
  ];
  const [stale] = settings.hooks.BeforeTool[0].hooks;
  fs.writeFileSync(w.at(FILE), JSON.stringify(settings, null, 2) + "\n");
  expect(spawnSync("sh", ["-c", stale.command]).status).toBe(1);
  expect(w.kit("doctor")).toMatch(
    /^ok {2}codex +not set up.*\nNO {2}gemini +its hook runs \/gone\/node, which no longer/m,
  );
  expect(w.kit("setup", "gemini")).toMatch(/^- {3}run '\/gone\/node'.*^\+ {3}run /ms);
  expect(w.text(FILE)).toBe(working);
  expect(w.kit("doctor")).toMatch(/^ok {2}gemini +set up in/m);
});

test("removing leaves a hook that the user has put in x-kit's group", () => {
  const w = workplace();
  w.kit("setup", "gemini");
  const settings = JSON.parse(w.text(FILE));
  const theirs = { type: "command", command: "x-kit history" };
  settings.hooks.AfterAgent[0].hooks.push(theirs);
  fs.writeFileSync(w.at(FILE), JSON.stringify(settings));
  w.kit("setup", "gemini", "--remove");
  expect(JSON.parse(w.text(FILE))).toEqual({ hooks: { AfterAgent: [{ hooks: [theirs] }] } });
});

test("setup says when a setting has turned hooks off", () => {
  const w = workplace({ "../home/.claude/settings.json": '{"disableAllHooks": true}' });
  expect(w.kit("setup", "claude")).toContain("No hook runs while disableAllHooks is true.");
});
