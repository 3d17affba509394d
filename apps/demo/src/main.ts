import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { SCENES } from "./scenes.ts";
import { setStage, type DemoStage } from "./stage.ts";

/** Time for a person to take in a scene. */
const PAUSE_MS = process.stdout.isTTY ? 1200 : 0;

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "demo-"));
let stage: DemoStage | undefined;
try {
  stage = await setStage(scratch);
  const { screen, toolset } = stage;
  screen.print("The model and the user are scripted. Every effect and refusal is real.", "dim");
  for (const warning of toolset.warnings) screen.print(warning, "yellow");

  for (const [index, [title, scene]] of Object.entries(SCENES).entries()) {
    await setTimeout(PAUSE_MS);
    screen.print(`\n${index + 1}. ${title}`, "bold");
    await scene(stage);
  }
} finally {
  await stage?.toolset.close();
  fs.rmSync(scratch, { recursive: true, force: true });
}
