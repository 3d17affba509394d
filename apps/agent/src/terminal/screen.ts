import { styleText } from "node:util";
import { escapeLine, escapeText } from "@x/paths";
import { type ApprovalRequest, describeRequest } from "@x/toolset";
import type { AgentEvent, EndEvent } from "../events.ts";
import { subjectOf } from "../refusals.ts";
import { describeChanges, describeRefusals, forShell } from "./report.ts";
import { plainLines, Status } from "./status.ts";
import { cutToWidth, WordWrap } from "./width.ts";

const MAX_DIFF_LINES = 60;
const MAX_RESULT_LINES = 6;
const MAX_ROWS_OF_A_LINE = 4;

type Style = Parameters<typeof styleText>[0];
type EventOf<Type> = Extract<AgentEvent, { type: Type }>;
const DIFF_STYLES: Record<string, Style> = { "+": "green", "-": "red", "@": "dim" };

/** Shows events to a person. Whatever a model or a command wrote is escaped first. */
export class Screen {
  readonly #replies: NodeJS.WriteStream;
  readonly #notices: NodeJS.WriteStream;
  /** Whether someone is at the keyboard, who can press Esc and has seen each refusal. */
  readonly #isAttended: boolean;
  readonly #status: Status;
  readonly #wrap: WordWrap;
  #isMidLine = false;
  #hasShownProgress = false;
  #lastDiff = "";

  constructor(
    replies: NodeJS.WriteStream,
    notices: NodeJS.WriteStream,
    { isAttended = false } = {},
  ) {
    this.#replies = replies;
    this.#notices = notices;
    this.#isAttended = isAttended;
    this.#status = new Status(notices);
    this.#wrap = new WordWrap(() => columnsOf(replies));
  }

  show(event: AgentEvent): void {
    switch (event.type) {
      case "text":
        return this.#printReply(event.text);
      case "warning":
        return this.print(event.message, "yellow");
      case "progress":
        return this.#showProgress(event);
      case "step":
        return this.wait("Thinking");
      case "retry": {
        const seconds = Math.ceil(event.waitMs / 1000);
        this.print(`${event.message.replace(/\.?$/, ".")} Trying again in ${seconds} s.`, "yellow");
        return this.wait("Waiting");
      }
      case "shortened": {
        const how = event.isSummarised ? "summarised the older steps" : "dropped tool output";
        this.print(`The context was full, so x-agent ${how}.`, "dim");
        return this.wait("Thinking");
      }
      case "drafting":
        return this.wait(`Preparing ${escapeLine(event.name)}`);
      case "tool-call":
        this.#write(
          cutToWidth(
            escapeLine(`● ${event.name} ${subjectOf(event.input)}`).trimEnd(),
            this.#width,
          ),
          "cyan",
        );
        return this.wait("Running");
      case "output":
        return this.#status.addOutput(event.text);
      case "diff":
        if (event.diff !== this.#lastDiff) this.printDiff(event.diff, MAX_DIFF_LINES);
        this.#lastDiff = "";
        return;
      case "tool-result":
        return this.#printResult(event);
      case "end":
        return this.#printEnd(event);
    }
  }

  /** Shows all of what is to be approved: nothing is cut, since the human decides from this. */
  showRequest(request: ApprovalRequest): void {
    if (request.kind === "write") this.#lastDiff = request.diff;
    for (const line of describeRequest(request, { width: this.#width - 2 }).split("\n")) {
      this.#write(`  ${line}`, request.kind === "write" ? DIFF_STYLES[line.charAt(0)] : "yellow");
    }
  }

  /** Shows a spinner until the next thing is printed. */
  wait(label: string): void {
    this.#settle();
    const hint = this.#isAttended ? "  (Esc stops it)" : "";
    this.#status.start((seconds) => `${label}${seconds > 1 ? ` ${seconds} s` : ""}${hint}`);
  }

  /** Prints prose, which a terminal gets wrapped at words. */
  print(text: string, style?: Style): void {
    const wrap = new WordWrap(() => this.#width);
    const safe = escapeText(text);
    const wrapped = this.#notices.isTTY ? wrap.push(safe) + wrap.end() : safe;
    for (const row of wrapped.split("\n")) this.#write(row, style);
  }

  printDiff(diff: string, maxLines = Infinity): void {
    const lines = diff.trimEnd().split("\n");
    for (const line of lines.splice(0, maxLines)) {
      const row = `  ${cutToWidth(line, this.#width * MAX_ROWS_OF_A_LINE)}`;
      // A note in brackets is prose. A file's line starts with a space or a sign.
      if (line.startsWith("[")) this.print(row, "yellow");
      else this.#write(row, DIFF_STYLES[line.charAt(0)]);
    }
    if (lines.length > 0) this.#write(`  … ${lines.length} more lines`, "dim");
  }

  get #width(): number {
    return columnsOf(this.#notices);
  }

  #write(line: string, style: Style = "reset"): void {
    this.#settle();
    this.#notices.write(`${styleText(style, escapeText(line), { stream: this.#notices })}\n`);
  }

  /** Takes the spinner away, and ends the reply's line. */
  #settle(): void {
    this.#status.stop();
    if (this.#isMidLine) this.#replies.write(`${this.#wrap.end()}\n`);
    else this.#wrap.end();
    this.#isMidLine = false;
  }

  #printReply(text: string): void {
    if (text === "") return;
    this.#status.stop();
    this.#isMidLine = !text.endsWith("\n");
    const safe = escapeText(text);
    this.#replies.write(this.#replies.isTTY ? this.#wrap.push(safe) : safe);
  }

  #showProgress({ copiedBytes, totalBytes }: EventOf<"progress">): void {
    const [copied, total] = [copiedBytes, totalBytes].map((bytes) => Math.round(bytes / 2 ** 20));
    if (!this.#hasShownProgress)
      this.print("Copying the project, so that changes can be undone. This happens once.", "dim");
    this.#hasShownProgress = true;
    this.#status.start(() => `Copied ${copied} of ${total} MiB`);
  }

  #printResult({ name, ok, text }: EventOf<"tool-result">): void {
    const isOutput = name === "bash" || name === "job";
    if (ok && !isOutput) return this.#settle();
    // A command's verdict is at its end. An error's is at its start.
    const lines = plainLines(text);
    const shown = isOutput ? lines.slice(-MAX_RESULT_LINES) : lines.slice(0, MAX_RESULT_LINES);
    for (const line of shown)
      this.print(`  ${cutToWidth(line, this.#width * MAX_ROWS_OF_A_LINE)}`, ok ? "dim" : "red");
  }

  #printEnd(event: EndEvent): void {
    const { outcome, message, changed, git, refused, flags, inputTokens, outputTokens } = event;
    this.#settle();
    if (changed.length + git.length > 0 || !this.#isAttended)
      this.print(describeChanges(event), "green");
    if (refused.length > 0 && !this.#isAttended) {
      this.print(describeRefusals(event), "yellow");
      if (flags.length > 0) {
        this.print("To allow what was refused, run x-agent again and add:", "yellow");
        const resume = event.conversation ? ["--resume", event.conversation] : ["--continue"];
        this.#write(`  ${forShell([...resume, ...flags])}`, "bold");
      }
    }
    if (inputTokens > 0) this.print(`${inputTokens} tokens in, ${outputTokens} out`, "dim");
    if (message) this.print(message, outcome === "error" ? "red" : "yellow");
  }
}

function columnsOf(stream: NodeJS.WriteStream): number {
  return Math.max(stream.columns || 80, 20);
}
