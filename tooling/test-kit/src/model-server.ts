import { type FixtureResponse, LLMock } from "@copilotkit/aimock";
import { onTestFinished } from "vitest";

export interface ModelServer {
  url: string;
  mock: LLMock;
  /** The text of each tool result in the latest request, which is what the model got to read. */
  toolResults: () => string[];
}

/** Serves the replies in order on loopback, in any provider's wire format, until the test ends. */
export async function startModelServer(replies: FixtureResponse[]): Promise<ModelServer> {
  const mock = new LLMock({ port: 0, host: "127.0.0.1", logLevel: "silent" });
  const pending = [...replies];
  mock.on(
    { predicate: () => true },
    () => pending.shift() ?? { error: { message: "No reply is left." }, status: 400 },
  );
  const url = await mock.start();
  onTestFinished(() => mock.stop());

  const toolResults = (): string[] => {
    const { messages = [] } = (mock.getLastRequest()?.body ?? {}) as {
      messages?: { role: string; content: string }[];
    };
    return messages.filter(({ role }) => role === "tool").map(({ content }) => content);
  };
  return { url, mock, toolResults };
}

/** A reply that calls one tool. */
export function callsTool(name: string, input: unknown): FixtureResponse {
  return { toolCalls: [{ name, arguments: JSON.stringify(input) }] };
}
