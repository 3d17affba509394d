import fs from "node:fs";
import path from "node:path";
import { checkpoint, redo, rewind, startRecording, undo } from "@x/history";
import { makeProject, propertyRuns, snapshot } from "@x/test-kit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { commitPlan, planEdits } from "../../src/index.ts";

const name = fc
  .array(fc.constantFrom("a", "b", "é c", "x.db"), { minLength: 1, maxLength: 3 })
  .map((names) => names.join("/"));
const content = fc.oneof(
  { weight: 10, arbitrary: fc.nat(5).map((n) => Buffer.from("v\r\n".repeat(n))) },
  { weight: 1, arbitrary: fc.nat(2).map((n) => Buffer.alloc(270_000, n + 1)) },
);
const action = fc.record({
  verb: fc.constantFrom("write", "write", "write", "remove", "move", "link", "chmod", "mkdir"),
  name,
  other: name,
  content,
});
const step = fc.record({
  by: fc.constantFrom("command", "command", "tool", "tool in a command", "user", "undo and redo"),
  actions: fc.array(action, { minLength: 1, maxLength: 4 }),
});

function act(root: string, { verb, name: given, other, content: bytes }) {
  const [at, to] = [path.join(root, given), path.join(root, other)];
  try {
    if (verb !== "remove")
      fs.mkdirSync(path.dirname(verb === "move" ? to : at), { recursive: true });
    if (verb === "write") fs.writeFileSync(at, bytes);
    if (verb === "remove") fs.rmSync(at, { recursive: true });
    if (verb === "move") fs.renameSync(at, to);
    if (verb === "link") fs.symlinkSync(other, at);
    if (verb === "chmod") fs.chmodSync(at, bytes.length % 2 ? 0o700 : 0o755);
    if (verb === "mkdir") fs.mkdirSync(at);
  } catch {
    // Like a real command, it fails halfway.
  }
}

const unlessNothing = (error) =>
  error.code === "NOTHING_TO_UNDO" ? undefined : Promise.reject(error);

/** A snapshot in which each content is a number, so that hundreds can be kept and compared. */
const contents = new Map<string, number>();
const digest = (root: string) =>
  JSON.stringify(
    Object.entries(snapshot(root)).map(([file, state]) => {
      if (!contents.has(state)) contents.set(state, contents.size);
      return [file, contents.get(state)];
    }),
  );

const owner = { owner: "agent" };

async function write(root: string, { name: file, content: bytes }) {
  const plan = await planEdits(root, [{ kind: "write", path: file, content: bytes }]).catch(
    () => {},
  );
  if (plan) await commitPlan(plan, owner);
}

async function take(root: string, { by, actions }) {
  if (by === "tool") return write(root, actions[0]);
  if (by === "undo and redo")
    return undo(root).then(
      () => redo(root),
      () => {},
    );
  const recording = by === "user" ? undefined : await startRecording(root, owner);
  for (const [index, each] of actions.entries()) {
    if (by === "tool in a command" && index === 1) await write(root, each);
    else act(root, each);
  }
  return recording?.kind === "recording" && recording.finish();
}

test("undo unwinds 300 commands and edits through every earlier state", () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(
        step.filter(({ by }) => !/user|in a/.test(by)),
        { minLength: 300, maxLength: 300 },
      ),
      async (steps) => {
        const { root } = makeProject({ ".gitignore": "*.db\n" });
        const states = [digest(root)];
        for (const each of steps) {
          await take(root, each);
          states.push(digest(root));
        }
        const distinct = (all: string[]) => all.filter((each, n) => each !== all[n - 1]);
        const unwound = [digest(root)];
        while (await undo(root).catch(unlessNothing)) unwound.push(digest(root));
        expect(distinct(unwound).toReversed()).toEqual(distinct(states));
        expect(distinct(states).length).toBeGreaterThan(100);
      },
    ),
    { ...propertyRuns(1), endOnFailure: true },
  ));

test("force reaches any checkpoint exactly, in any order, whoever changed what", () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.array(step, { maxLength: 5 }), { minLength: 4, maxLength: 6 }),
      fc.array(fc.nat(), { minLength: 5, maxLength: 5 }),
      async (tasks, visits) => {
        const { root } = makeProject({ ".gitignore": "*.db\n" });
        const marks = [];
        for (const steps of tasks) {
          marks.push({ to: (await checkpoint(root, owner)).id, state: snapshot(root) });
          for (const each of steps) await take(root, each);
        }
        for (const { to, state } of visits.map((n) => marks[n % marks.length])) {
          await rewind(root, { to, force: true }).catch(unlessNothing);
          expect(snapshot(root)).toEqual(state);
        }
      },
    ),
    propertyRuns(12),
  ));
