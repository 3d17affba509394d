import { once } from "node:events";
import http from "node:http";
import { expect, test } from "vitest";
import { startModelServer } from "../src/model-server.ts";

const messages = [{ role: "user", content: "Go." }];
const body = JSON.stringify({ model: "test", max_tokens: 1, stream: true, messages });
const ask = (server) => fetch(`${server.url}/v1/messages`, { method: "POST", body });

// Without the guard, each of these leaves an unhandled rejection, which fails the run.
test("a test may end while its server is still answering", async () => {
  let server;
  await new Promise((asked) => {
    void startModelServer(() => (asked(), { content: "Late." }))
      .then((started) => ask((server = started)))
      .catch(() => {});
  });
  expect(server.requests).toHaveLength(1);
});

test("a client may hang up in the middle of its request", async () => {
  const server = await startModelServer([{ content: "Whole." }]);
  const headers = { expect: "100-continue", "content-length": body.length };
  const request = http.request(`${server.url}/v1/messages`, { method: "POST", headers });
  await once(request, "continue");
  await once(request.destroy(), "error");
  expect(await (await ask(server)).text()).toContain("Whole.");
});
