import { styleText } from "node:util";
import { escapeLine, escapeText } from "@x/paths";
import { type ApprovalRequest, describeRequest, wrapLine } from "@x/toolset";
import type { AgentEvent } from "./events.ts";
import { Spinner } from "./spinner.ts";

const MAX_DIFF_LINES = 60;
const MAX_RESULT_LINES = 6;

type Style = Parameters<typeof styleText>[0];

/** Shows events to a person. Whatever a model or a command wrote is escaped first. */
export class Screen {
  readonly #replies: NodeJS.WriteStream;
  readonly #status: NodeJS.WriteStream;
  readonly #spinner: Spinner;
  #isMidLine = false;
  #lastDiff = "";

  constructor(replies: NodeJS.WriteStream, status: NodeJS.WriteStream) {
    this.#replies = replies;
    this.#status = status;
    this.#spinner = new Spinner(status);
  }

  show(event: AgentEvent): void {
    this.#spinner.stop();
    switch (event.type) {
      case "text":
        if (event.text) this.#isMidLine = !event.text.endsWith("\n");
        return void this.#replies.write(escapeText(event.text));
      case "warning":
        return this.print(event.message, "yellow");
      case "step":
        return this.#spinner.start("Thinking");
      case "tool-call":
        this.print(this.#fit(`● ${event.name} ${subjectOf(event.input)}`), "cyan");
        return this.#spinner.start("Running");
      case "diff":
        if (event.diff !== this.#lastDiff) this.#printDiff(event.diff, MAX_DIFF_LINES);
        this.#lastDiff = "";
        return;
      case "tool-result":
        return this.#printResult(event);
      case "end":
        if (event.message) this.print(event.message, event.outcome === "error" ? "red" : "yellow");
        if (event.inputTokens === 0) return this.#endLine();
        return this.print(`${event.inputTokens} tokens in, ${event.outputTokens} out`, "dim");
    }
  }

  /** Shows all of what is to be approved: nothing is cut, since the human decides from this. */
  showRequest(request: ApprovalRequest): void {
    this.#spinner.stop();
    if (request.kind === "write") return this.#printDiff((this.#lastDiff = request.diff), Infinity);
    for (const line of describeRequest(request, { width: this.#width - 2 }).split("\n")) {
      this.print(`  ${line}`, "yellow");
    }
  }

  print(text: string, style: Style = "reset"): void {
    this.#endLine();
    this.#status.write(`${styleText(style, escapeText(text), { stream: this.#status })}\n`);
  }

  get #width(): number {
    return Math.max(this.#status.columns || 80, 20);
  }

  #endLine(): void {
    if (this.#isMidLine) this.#replies.write("\n");
    this.#isMidLine = false;
  }

  #printResult({ name, ok, text }: Extract<AgentEvent, { type: "tool-result" }>): void {
    if (ok && name !== "bash") return;
    // A command's verdict is at its end. An error's is at its start.
    const lines = text.split("\n").filter((line) => line.trim() !== "");
    const shown =
      name === "bash" ? lines.slice(-MAX_RESULT_LINES) : lines.slice(0, MAX_RESULT_LINES);
    const rows = shown.flatMap((line) => wrapLine(line.slice(0, this.#width * 4), this.#width - 2));
    for (const row of rows) this.print(`  ${row}`, ok ? "dim" : "red");
  }

  #printDiff(diff: string, maxLines: number): void {
    const lines = diff
      .trimEnd()
      .split(/\r?\n/)
      .filter((line) => !/^(diff --git|index) /.test(line));
    const styles: Record<string, Style> = { "+": "green", "-": "red", "@": "dim" };
    for (const line of lines.slice(0, maxLines)) this.print(`  ${line}`, styles[line.charAt(0)]);
    if (lines.length > maxLines) this.print(`  … ${lines.length - maxLines} more lines`, "dim");
  }

  #fit(text: string): string {
    const line = escapeLine(text.trimEnd());
    return line.length <= this.#width ? line : `${line.slice(0, this.#width - 1)}…`;
  }
}

/** The fields of a call that say most about it. */
function subjectOf(input: unknown): string {
  const { command, cwd, pattern, path, file_path } = Object(input) as Record<string, unknown>;
  const fields = [command ?? pattern ?? file_path, cwd ?? path];
  return fields.filter((field) => typeof field === "string").join("  in ");
}
