import { type LanguageModel, simulateReadableStream } from "ai";
import { MockLanguageModelV3 } from "ai/test";

/** A tool call, words to say, or something that the user does before the model's next reply. */
export type ScriptLine = [tool: string, input: object] | string | (() => void);

/** A model that plays `steps` whatever it is told. It takes them off the list as it goes. */
export function scriptedModel(steps: ScriptLine[]): LanguageModel {
  let replies = 0;
  return new MockLanguageModelV3({
    async doStream() {
      let step = steps.shift();
      for (; typeof step === "function"; step = steps.shift()) step();
      const id = String(++replies);
      const parts = Array.isArray(step)
        ? ([
            {
              type: "tool-call",
              toolCallId: id,
              toolName: step[0],
              input: JSON.stringify(step[1]),
            },
          ] as const)
        : ([
            { type: "text-start", id },
            { type: "text-delta", id, delta: step ?? "" },
            { type: "text-end", id },
          ] as const);
      const finish = {
        type: "finish",
        finishReason: { unified: Array.isArray(step) ? "tool-calls" : "stop", raw: undefined },
        usage: {
          inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
          outputTokens: { total: 0, text: 0, reasoning: 0 },
        },
      } as const;
      return { stream: simulateReadableStream({ chunks: [...parts, finish] }) };
    },
  });
}
