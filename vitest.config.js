import { availableParallelism } from "node:os";
import { join } from "node:path";
import { configDefaults, defineConfig } from "vitest/config";

const browserTests = "test/*/*-page.test.ts";

export default defineConfig({
  // The source looks for its helper programs beside itself, which is where the build puts them.
  // A test gets the same value, so it must find its own folder from `import.meta.url`.
  define: { "import.meta.dirname": JSON.stringify(join(import.meta.dirname, "dist")) },
  test: {
    setupFiles: ["test/support/setup.ts"],
    tags: [{ name: "slow" }],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // Vitest would leave one core idle, which is half of a small machine.
    maxWorkers: availableParallelism(),
    // No test mocks a module, so a worker needn't start afresh for each file.
    isolate: false,
    projects: [
      { extends: true, test: { name: "main", exclude: [...configDefaults.exclude, browserTests] } },
      { extends: true, test: { name: "browser", include: [browserTests] } },
    ],
  },
});
