import type { ModelMessage } from "ai";
import { changesSince, markPrompt } from "./changes.ts";
import { note, resultMessage } from "./conversation/messages.ts";
import type { Conversation } from "./conversation/storage.ts";
import type { Outcome } from "./events.ts";
import { systemPrompt } from "./instructions.ts";
import { ModelClient, type ModelOptions } from "./model/client.ts";
import { ModelFailure } from "./model/failure.ts";
import type { ToolCall } from "./model/request.ts";
import { flagsFor, Refusals } from "./refusals.ts";

export interface AgentOptions extends ModelOptions {
  maxSteps: number;
  /** Tells the model that nobody will answer, and ends a turn that had a refusal as "blocked". */
  away?: boolean | undefined;
  /** The text of the project's AGENTS.md. */
  guide?: string | undefined;
  /** An earlier conversation to go on from. */
  conversation?: Conversation | undefined;
  /** Gets the conversation after each change. No tool runs before its call is saved. */
  save?: ((conversation: Conversation) => Promise<void>) | undefined;
}

type TurnEnd = [outcome: Outcome, message?: string];

/** One conversation: ask the model, run the tools it calls, and repeat until it stops calling. */
export class Agent {
  readonly #options: AgentOptions;
  readonly #client: ModelClient;
  #messages: ModelMessage[];
  #checkpoints: string[];
  #refusals: Refusals;

  constructor(options: AgentOptions) {
    this.#options = options;
    this.#client = new ModelClient(options);
    this.#messages = options.conversation?.messages ?? [];
    this.#checkpoints = options.conversation?.checkpoints ?? [];
    this.#refusals = new Refusals(options.conversation?.refused);
  }

  /** The id of each prompt's checkpoint, oldest first. */
  get checkpoints(): readonly string[] {
    return this.#checkpoints;
  }

  /** Tells the model of something that happened between turns. */
  mention(text: string): void {
    void this.#add(note(text));
  }

  /** Empties the conversation. The files stay as they are. */
  async clear(): Promise<void> {
    [this.#messages, this.#checkpoints, this.#refusals] = [[], [], new Refusals()];
    this.#options.toolset.markUnread();
    await this.#add();
  }

  /** Runs one turn, or with no prompt carries on the last. However it ends, another can follow. */
  async send(prompt: string, signal: AbortSignal): Promise<Outcome> {
    const { emit, away } = this.#options;
    this.#client.usage = { inputTokens: 0, outputTokens: 0 };
    const [ending, message] = await this.#loop(prompt, signal).catch((error: Error): TurnEnd =>
      signal.aborted ? ["interrupted", "Interrupted."] : ["error", error.message],
    );
    const changes = await changesSince(this.#checkpoints.at(-1), this.#options);
    const refused = this.#refusals.list;
    const report = { ...this.#client.usage, ...changes, refused, flags: flagsFor(refused) };
    const outcome = ending === "done" && away && refused.length > 0 ? "blocked" : ending;
    emit({ type: "end", outcome, ...(message && { message }), ...report });
    this.#refusals = new Refusals();
    if (refused.length > 0) await this.#add();
    return outcome;
  }

  async #loop(prompt: string, signal: AbortSignal): Promise<TurnEnd> {
    const { maxSteps, emit } = this.#options;
    if (prompt) {
      // Saved first, since a project's first checkpoint can take minutes.
      await this.#add({ role: "user", content: prompt });
      const checkpoint = await markPrompt(prompt, this.#options, signal);
      if (checkpoint) this.#checkpoints = [...this.#checkpoints, checkpoint];
    }
    for (let number = 1; number <= maxSteps; number++) {
      emit({ type: "step", number });
      const { sent, reply } = await this.#client
        .next(systemPrompt(this.#options), this.#messages, signal)
        .catch((error: unknown) => this.#giveUp(error, number === 1 && prompt !== ""));
      this.#messages = sent;
      await this.#add(...reply.messages);
      if (reply.cutOff) {
        const advice = reply.cutOff === "length" ? " --max-output-tokens sets the limit." : "";
        return [
          "cut-off",
          `The reply was cut off (${reply.cutOff}), so none of its tool calls ran.${advice}`,
        ];
      }
      if (reply.calls.length === 0) return ["done"];
      for (const call of reply.calls) await this.#runTool(call, signal);
      signal.throwIfAborted();
    }
    return ["step-limit", `Stopped after ${maxSteps} steps. Raise --max-steps, or --continue.`];
  }

  async #runTool(call: ToolCall, signal: AbortSignal): Promise<void> {
    const { toolset, emit } = this.#options;
    const { toolName: name, input } = call;
    emit({ type: "tool-call", name, input });
    const { ok, text } = await toolset
      .call(name, input, {
        signal,
        onOutput: (output) => emit({ type: "output", text: output }),
        onWrite: (change) => emit({ type: "diff", ...change }),
        onRefusal: this.#refusals.watch(name, input),
      })
      .catch((error: Error) => ({ ok: false, text: `The tool broke: ${error.message}` }));
    emit({ type: "tool-result", name, ok, text });
    await this.#add(resultMessage(call, { ok, text }));
  }

  /** A request is never shortened, so one that cannot fit would also fail every later turn. */
  async #giveUp(error: unknown, isNewRequest: boolean): Promise<never> {
    if (!(error instanceof ModelFailure && error.kind === "overflow" && isNewRequest)) throw error;
    this.#messages = this.#messages.slice(0, -1);
    await this.#add();
    throw new Error(
      `The prompt does not fit the model's context, and was dropped. ${error.message}`,
    );
  }

  async #add(...messages: ModelMessage[]): Promise<void> {
    this.#messages = [...this.#messages, ...messages];
    await this.#options.save?.({
      messages: this.#messages,
      checkpoints: this.#checkpoints,
      refused: this.#refusals.list,
    });
  }
}
