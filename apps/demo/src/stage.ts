import fs from "node:fs";
import path from "node:path";
import { Agent, Screen } from "@x/agent";
import { type ApprovalRequest, createToolset, type Toolset, type ToolResult } from "@x/toolset";
import { scriptedModel, type Step } from "./scripted-model.ts";

export const TEST_COMMAND = "node test/price.mjs";

/** A copy of the sample project, with the real agent and toolset on it. */
export interface Stage {
  root: string;
  /** A folder beside the project, which the agent must not reach. */
  outside: string;
  stateDir: string;
  toolset: Toolset;
  screen: Screen;
  /** The questions put to the user so far. The scripted user gives `answer` to each. */
  user: { asked: ApprovalRequest[]; answer: "deny" | "once" };
  /** Runs one turn of the agent on these steps, and gives what each tool call returned. */
  play: (...steps: Step[]) => Promise<ToolResult[]>;
}

export async function setStage(scratch: string): Promise<Stage> {
  const root = path.join(scratch, "shop");
  const outside = path.join(scratch, "private");
  const stateDir = path.join(scratch, "state");
  fs.cpSync(new URL("../sample", import.meta.url), root, { recursive: true });
  fs.mkdirSync(outside);
  fs.writeFileSync(path.join(outside, "diary.txt"), "Dear diary\n");

  const screen = new Screen(process.stdout, process.stdout);
  const user: Stage["user"] = { asked: [], answer: "deny" };
  const toolset = await createToolset({
    root,
    stateDir,
    allow: [TEST_COMMAND],
    approve(request) {
      user.asked.push(request);
      screen.showRequest(request);
      screen.print(`  The user answers ${user.answer === "deny" ? "no" : "yes"}.`, "magenta");
      return user.answer;
    },
  });

  async function play(...steps: Step[]): Promise<ToolResult[]> {
    const results: ToolResult[] = [];
    const agent = new Agent({
      model: scriptedModel(steps),
      toolset,
      maxSteps: steps.length + 1,
      emit(event) {
        if (event.type === "tool-result") results.push(event);
        screen.show(event);
      },
    });
    await agent.send("Follow the script.", new AbortController().signal);
    return results;
  }
  return { root, outside, stateDir, toolset, screen, user, play };
}
