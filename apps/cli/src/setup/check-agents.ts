import fs from "node:fs";
import { type OtherAgent, AGENTS } from "../agents.ts";
import type { TrialResult } from "../sandbox-trials.ts";
import { programsIn } from "./hook-command.ts";
import { ownHooks, whyHooksAreOff } from "./hook-settings.ts";
import { readSettings, settingsFile } from "./settings.ts";

/** A row of doctor's for each agent. One that is not set up is no fault. */
export function checkAgents(): Record<string, TrialResult> {
  return Object.fromEntries(AGENTS.map((agent) => [agent.name, check(agent)]));
}

function check(agent: OtherAgent): TrialResult {
  const file = settingsFile(agent);
  const setup = `x-kit setup ${agent.name}`;
  try {
    const text = readSettings(file);
    const hooks = ownHooks(text);
    if (hooks.length === 0) return [true, `not set up. For undo in ${agent.title}: ${setup}`];
    const gone = hooks
      .flatMap(({ command }) => programsIn(command))
      .find((each) => !fs.existsSync(each));
    const unheard = Object.keys(agent.events).find(
      (name) => !hooks.some(({ event }) => event === name),
    );
    if (gone) return [false, `its hook runs ${gone}, which no longer exists`, `Run: ${setup}`];
    if (unheard) return [false, `${file} has no hook for ${unheard}`, `Run: ${setup}`];
    const off = whyHooksAreOff(text, agent);
    return off ? [false, `set up in ${file}`, off] : [true, `set up in ${file}`];
  } catch (error) {
    return [false, `${file} cannot be read`, (error as Error).message];
  }
}
