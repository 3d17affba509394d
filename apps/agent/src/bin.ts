#!/usr/bin/env node
import { randomUUID } from "node:crypto";
import { createRequire } from "node:module";
import { text } from "node:stream/consumers";
import { escapeLine } from "@x/paths";
import { createToolset } from "@x/toolset";
import { Agent } from "./agent.ts";
import { restrictionsIn, withRestrictions } from "./conversation/restrictions.ts";
import { chooseModel, printConversations, recap, resume } from "./conversation/resume.ts";
import { conversationFolder, conversationSaver, loadConversation } from "./conversation/storage.ts";
import { type Emit, isLive, type Outcome } from "./events.ts";
import { HELP, parseFlags } from "./flags.ts";
import { readGuide } from "./instructions.ts";
import { createModel } from "./model/create.ts";
import { askInTerminal } from "./terminal/ask.ts";
import { converse } from "./terminal/converse.ts";
import { Keyboard } from "./terminal/keyboard.ts";
import { Screen } from "./terminal/screen.ts";

const EXIT_CODES: Record<Outcome, number> = {
  done: 0,
  error: 1,
  "step-limit": 3,
  "cut-off": 4,
  blocked: 5,
  interrupted: 130,
};
const BAD_USAGE = 2;

async function main(): Promise<number> {
  const flags = parseFlags(process.argv.slice(2));
  if (flags.help) return (console.log(HELP), 0);
  if (flags.version) {
    const require = createRequire(import.meta.url);
    const { version } = require("#manifest") as { version: string };
    return (console.log(version), 0);
  }

  const folder = await conversationFolder(flags.toolset.root);
  if (flags.list) return (await printConversations(folder), 0);
  const isResumed = flags.continue || flags.resume !== undefined;
  const stored = isResumed ? await loadConversation(folder, flags.resume) : undefined;
  const id = randomUUID().slice(0, 8);
  const choice = chooseModel(flags.choice, stored);
  const isSameModel = choice.model === stored?.model;
  const model = await createModel(choice.model, choice.baseUrl, process.env);

  const isAttended = process.stdin.isTTY && process.stderr.isTTY && !flags.json && !flags.away;
  const prompt = flags.prompt || (process.stdin.isTTY ? "" : (await text(process.stdin)).trim());
  if (!prompt && !isAttended && !stored?.messages.length)
    throw new Error("Give a prompt, as an argument or on standard input.");

  let turn: AbortController | undefined;
  const stopTurn = (): void => turn?.abort();
  const interrupt = (): void =>
    turn?.signal.aborted === false ? stopTurn() : process.exit(EXIT_CODES.interrupted);
  process.on("SIGINT", interrupt);
  // A run that `timeout` or a CI job ends still gives its report.
  if (!isAttended) process.on("SIGTERM", interrupt);

  const screen = new Screen(process.stdout, process.stderr, { isAttended });
  const keyboard = isAttended ? new Keyboard(stopTurn) : undefined;
  const emit: Emit = (given) => {
    const event = given.type === "end" ? { ...given, conversation: id } : given;
    if (!flags.json) screen.show(event);
    else if (!isLive(event)) console.log(JSON.stringify(event));
  };
  const warn = (message: string): void => emit({ type: "warning", message });
  const owner = stored?.owner ?? randomUUID();
  const options = stored ? withRestrictions(flags.toolset, stored.restrictions) : flags.toolset;
  const toolset = await createToolset({
    ...options,
    owner,
    onProgress(progress) {
      turn?.signal.throwIfAborted();
      emit({ type: "progress", ...progress });
    },
    approve: keyboard && askInTerminal(screen, keyboard, stopTurn),
  });
  toolset.warnings.forEach(warn);

  const save = conversationSaver(folder, id, warn);
  const agent = new Agent({
    ...choice,
    model,
    maxSteps: flags.maxSteps,
    toolset,
    emit,
    away: flags.away,
    guide: await readGuide(options, warn),
    conversation: stored && { ...stored, messages: resume(stored.messages, { isSameModel }) },
    save: (conversation) => {
      const restrictions = restrictionsIn({ ...options, rung: toolset.shell.rung });
      return save({ owner, ...choice, restrictions, ...conversation });
    },
  });
  const untilStopped = <Result>(act: (signal: AbortSignal) => Promise<Result>): Promise<Result> => {
    const { signal } = (turn = new AbortController());
    const work = (): Promise<Result> => act(signal);
    return (keyboard?.during(work) ?? work()).finally(() => (turn = undefined));
  };
  const send = (message: string): Promise<Outcome> =>
    untilStopped((signal) => agent.send(message, signal));
  try {
    if (prompt || !isAttended) return EXIT_CODES[await send(prompt)];
    // This waits for a first copy, whose progress would be drawn over the prompt.
    await untilStopped(() => toolset.diff());
    if (stored) screen.print(recap(stored.messages));
    await converse({ agent, toolset, screen }, send);
    return 0;
  } finally {
    await toolset.close();
  }
}

// The SDK would print its notes about model settings in the middle of a reply.
Object.assign(globalThis, { AI_SDK_LOG_WARNINGS: false });
// A reader such as `head` has seen enough.
process.stdout.on("error", () => process.exit(EXIT_CODES.interrupted));

process.exitCode = await main().catch((error: Error) => {
  console.error(`x-agent: ${escapeLine(error.message)}`);
  return BAD_USAGE;
});
