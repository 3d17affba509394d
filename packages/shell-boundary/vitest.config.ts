import shared from "@x/test-kit/vitest";
import { mergeConfig } from "vitest/config";

// By default one core is left idle, which on a small machine doubles the time of this long suite.
export default mergeConfig(shared, { test: { maxWorkers: "100%" } });
