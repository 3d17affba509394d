import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { type FixtureResponse, LLMock } from "@copilotkit/aimock";
import { onTestFinished } from "vitest";

/** Answers by hand. `render` gives the bytes of a reply in the request's wire format, to damage. */
type RawReply = (
  response: http.ServerResponse,
  render: (reply: FixtureResponse) => Promise<string>,
) => unknown;

export type Reply = FixtureResponse | RawReply;

export interface ModelServer {
  url: string;
  /** The body of each request, as it came over the wire. */
  requests: unknown[];
  /** The text of each tool result in the latest request, which is what the model got to read. */
  toolResults: () => string[];
}

/**
 * Serves replies on loopback, in any provider's wire format, until the test ends. They come from a
 * list, in order, or from a function of the request's body.
 */
export async function startModelServer(
  replies: Reply[] | ((body: unknown) => Reply),
): Promise<ModelServer> {
  const pending = Array.isArray(replies) ? [...replies] : [];
  const requests: unknown[] = [];
  const rendering: FixtureResponse[] = [];
  const mock = new LLMock({ port: 0, host: "127.0.0.1", logLevel: "silent", chunkSize: 40 });
  mock.on({ predicate: () => true }, () => rendering.shift() ?? { content: "" });
  const mockUrl = await mock.start();

  async function answer(
    request: http.IncomingMessage,
    response: http.ServerResponse,
  ): Promise<void> {
    const body = await text(request);
    requests.push(JSON.parse(body));
    const fetchReply = (reply: FixtureResponse): Promise<Response> => {
      rendering.push(reply);
      // A connection that is kept could time out just as it is used again.
      const headers = { connection: "close" };
      return fetch(mockUrl + request.url, { method: "POST", headers, body });
    };
    const reply = Array.isArray(replies)
      ? (pending.shift() ?? fails(400, "No reply is left."))
      : replies(requests.at(-1));
    if (typeof reply === "function") {
      await reply(response, async (each) => (await fetchReply(each)).text());
      return;
    }
    const rendered = await fetchReply(reply);
    response.writeHead(rendered.status, {
      "content-type": rendered.headers.get("content-type") ?? "",
    });
    response.end(await rendered.text());
  }

  const server = http.createServer((request, response) => {
    answer(request, response).catch((error: unknown) => {
      // An agent may be killed, or its test end, at any moment. Then no answer is owed.
      if (!request.socket.destroyed) throw error;
    });
  });
  // Closing an idle connection could cost an agent a retry, which tests count.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(async () => {
    server.close().closeAllConnections();
    await mock.stop();
  });

  const toolResults = (): string[] => {
    const { messages = [], input = [] } = (requests.at(-1) ?? {}) as Record<string, Item[]>;
    return [...messages, ...input].flatMap(resultsIn);
  };
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    toolResults,
  };
}

interface Item {
  role?: string;
  type?: string;
  output?: string;
  content?: string | Item[];
}

/** Each wire format has its own shape for a result. */
function resultsIn({ role, type, output, content }: Item): string[] {
  if (type === "function_call_output") return [output ?? ""];
  if (role === "tool" || type === "tool_result")
    return [typeof content === "string" ? content : JSON.stringify(content)];
  return Array.isArray(content) ? content.flatMap(resultsIn) : [];
}

/** A reply that calls one tool. */
export function callsTool(name: string, input: unknown): FixtureResponse {
  return { toolCalls: [{ name, arguments: JSON.stringify(input) }] };
}

/** An HTTP error, with a body that each provider's client can read. */
export function fails(
  status: number,
  message: string,
  headers: Record<string, string> = {},
): Reply {
  return (response) =>
    response
      .writeHead(status, { "content-type": "application/json", ...headers })
      .end(JSON.stringify({ type: "error", error: { type: "error", message } }));
}
