import { defineConfig } from "vitest/config";

/** A test that opens a page lives in `test/browser/` or is named `*.browser.test.ts`. */
const BROWSER = ["test/browser/**/*.test.ts", "test/**/*.browser.test.ts"];
const COMMAND = ["test/{cli,package}/**/*.test.ts"];

// `unit` runs on the sources. The other two need `npm run build`.
export default defineConfig({
  test: {
    coverage: { include: ["module/**/*.ts"] },
    projects: [
      {
        // Each worker loads the rules once, which would otherwise take longer than most files' tests.
        test: {
          name: "unit",
          isolate: false,
          include: ["test/**/*.test.ts"],
          exclude: [...BROWSER, ...COMMAND],
          testTimeout: 30_000,
        },
      },
      { test: { name: "command", include: COMMAND, exclude: BROWSER, testTimeout: 60_000, hookTimeout: 240_000 } },
      {
        test: {
          name: "browser",
          isolate: false,
          setupFiles: ["test/browser/setup.ts"],
          include: BROWSER,
          testTimeout: 90_000,
          hookTimeout: 90_000,
          expect: { poll: { timeout: 10_000 } },
        },
      },
    ],
  },
});
