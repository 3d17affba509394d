import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    setupFiles: [fileURLToPath(new URL("src/setup.ts", import.meta.url))],
    // Tests start real processes and sync real disks, so this only has to catch a hang.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
