import { isCancel, select } from "@clack/prompts";
import { answersFor, type Approve } from "@x/toolset";
import type { Screen } from "./screen.ts";

const LABELS = { deny: "No", once: "Yes, this once", always: "Yes, and always: store the rule" };

/** The approval dialog. Enter alone refuses, and Ctrl-C also calls `interrupt`. */
export function askInTerminal(screen: Screen, interrupt: () => void): Approve {
  return async (request) => {
    screen.showRequest(request);
    const answer = await select({
      message: request.kind === "write" ? "Make this change?" : "Run this command?",
      options: answersFor(request).map((value) => ({ value, label: LABELS[value] })),
      output: process.stderr,
    });
    if (!isCancel(answer)) return answer;
    interrupt();
    return "deny";
  };
}
