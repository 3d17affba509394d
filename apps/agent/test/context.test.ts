import { callsTool, fails } from "@x/test-kit/model-server";
import { expect, test } from "vitest";
import { idsIn, openAgent, PROVIDERS } from "./harness.ts";

const BYTES_PER_TOKEN = 4;
const TOO_LONG = {
  anthropic: "prompt is too long: 9000 tokens > 8000 maximum",
  openai: "Your input exceeds the context window of this model.",
  "openai-compatible": "the request exceeds the available context size, try increasing it",
};
const DONE = { content: "Done." };
const lines = (word, count) =>
  Array.from({ length: count }, (_, n) => `${word} ${n} 😀\n`).join("");
const read = (file_path) => callsTool("read", { file_path });
const tokensOf = (body) => Math.ceil(Buffer.byteLength(JSON.stringify(body)) / BYTES_PER_TOKEN);

/** A model that turns down what does not fit, counts tokens, and numbers its summaries. */
async function openSmall(replies, { limit = 8000, provider = "anthropic", ...options } = {}) {
  const seen = { overflows: 0, transcripts: [], steps: [] };
  function model(body) {
    const tokens = tokensOf(body);
    if (tokens > limit) return (seen.overflows++, fails(400, TOO_LONG[provider]));
    if (!body.tools) return { content: `SUMMARY-${seen.transcripts.push(JSON.stringify(body))}.` };
    seen.steps.push(body);
    return { usage: { input_tokens: tokens, prompt_tokens: tokens }, ...replies.shift() };
  }
  return { ...(await openAgent(model, { provider, ...options })), seen };
}

test.each([
  ...PROVIDERS.map((provider) => ({ provider })),
  { provider: "anthropic", contextTokens: 8000 },
])("90 steps get done in a context of 8,000 tokens with %j", async (options) => {
  const steps = Array.from({ length: 90 }, (_, n) =>
    n % 10
      ? read("notes")
      : callsTool("write", { file_path: `made-${n}`, content: lines("new", 50) }),
  );
  const requests = ["First: keep the  spacing, and [brackets].", "Second: naïve café."];
  const { send, seen, project, eventsOf } = await openSmall([DONE, ...steps, DONE], {
    files: { notes: lines("note", 80) },
    ...options,
  });
  for (const request of requests) expect(await send(request)).toBe("done");

  expect(eventsOf("tool-result").filter(({ ok }) => ok)).toHaveLength(90);
  expect(project.text("made-80")).toBe(lines("new", 50));
  expect(seen.overflows === 0).toBe("contextTokens" in options);
  for (const body of seen.steps.slice(2)) {
    const { calls, results } = idsIn(body);
    expect([calls.length > 0, results]).toEqual([true, calls]);
    for (const request of requests) expect(JSON.stringify(body)).toContain(`"${request}"`);
  }
  // Results go before any summary is made, and each summary is made from the one before.
  expect(eventsOf("shortened")[0].isSummarised).toBe(false);
  expect(seen.transcripts.length).toBeGreaterThan(1);
  for (const [index, transcript] of seen.transcripts.slice(1).entries())
    expect(transcript).toContain(`SUMMARY-${index + 1}.`);
  expect(JSON.stringify(seen.steps.at(-1))).toContain(`SUMMARY-${seen.transcripts.length}.`);
});

test("a file whose content was dropped counts as unread, and one that is in view does not", async () => {
  const write = (file_path) => callsTool("write", { file_path, content: "" });
  const { send, server, project } = await openAgent(
    [
      read("old"),
      read("recent"),
      fails(400, TOO_LONG.anthropic),
      write("old"),
      write("recent"),
      DONE,
    ],
    { files: { old: lines("old", 500), recent: lines("recent", 5) } },
  );
  expect(await send()).toBe("done");
  expect(server.toolResults()).toEqual(
    ["Dropped", "recent 4", "not read it", "Changed"].map((part) => expect.stringContaining(part)),
  );
  expect(project.text("old")).toBe(lines("old", 500));
});

test("a result that alone is larger than the context is cut, and its file stays unread", async () => {
  const { send, server } = await openSmall(
    [read("big"), callsTool("write", { file_path: "big", content: "" }), DONE],
    { files: { big: lines("big", 1900) }, limit: 5000 },
  );
  expect(await send()).toBe("done");
  const [cut, refusal] = server.toolResults();
  expect(cut).toMatch(/big 0.*cut to save room.*big 1899/s);
  expect([cut.isWellFormed(), refusal]).toEqual([true, expect.stringContaining("not read it")]);
});

test("a call that alone is larger than the context is summarised", async () => {
  const { send, seen } = await openSmall([
    callsTool("write", { file_path: "big", content: lines("big", 3000) }),
    DONE,
  ]);
  expect(await send()).toBe("done");
  expect(JSON.stringify(seen.steps.at(-1))).toContain("SUMMARY-");
});

test("a prompt that cannot fit is dropped, and the conversation stays whole", async () => {
  const { send, server, eventsOf } = await openSmall([read("notes"), DONE, DONE], {
    files: { notes: lines("note", 80) },
  });
  await send();
  expect(await send("x".repeat(50_000))).toBe("error");
  expect(eventsOf("end")[1].message).toContain("The prompt does not fit");
  expect(await send("A short one.")).toBe("done");
  expect(server.toolResults()).toEqual([expect.stringContaining("note 40")]);
});

const gemini = (message) => (response) =>
  response.writeHead(400).end(JSON.stringify([{ error: { code: 400, message } }]));

test.each([
  ["openai-compatible", fails(400, "This model's maximum context length is 8192 tokens.")],
  [
    "openai-compatible",
    gemini("The input token count (9) exceeds the maximum number of tokens allowed (8)."),
  ],
  [
    "openai-compatible",
    { content: "Ha", finishReason: "length", usage: { prompt_tokens: 8190, completion_tokens: 2 } },
  ],
  ["openai", fails(429, "Request too large for gpt-5 on tokens per min (TPM)")],
  ["anthropic", (response) => response.writeHead(413).end()],
  ["anthropic", { content: "Ha", finishReason: "model_context_window_exceeded" }],
])("%s's way to say that the context is full is understood (%#)", async (provider, full) => {
  const files = { a: lines("a", 500), b: "b" };
  const { send, server } = await openAgent([read("a"), read("b"), full, DONE], { provider, files });
  expect([await send(), server.toolResults()[0]]).toEqual([
    "done",
    expect.stringContaining("Dropped"),
  ]);
});

test("Claude's signed thinking is sent back until something before it changes", async () => {
  const thinks = (reply) => ({ ...reply, reasoning: "Hm.", reasoningSignature: "SIGNED" });
  const { send, server } = await openAgent(
    [thinks(read("a")), thinks(read("b")), fails(400, TOO_LONG.anthropic), DONE],
    { files: { a: lines("a", 500), b: "b" } },
  );
  await send();
  const counts = server.requests.map(
    (body) => JSON.stringify(body).split('"thinking":"Hm."').length - 1,
  );
  expect(counts).toEqual([0, 1, 2, 0]);
});
