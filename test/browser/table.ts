import { afterAll } from "vitest";
import { closeBrowser } from "./harness";

// The harness for tests. The benchmark and the screenshot script use it without vitest.
export * from "./harness";

afterAll(closeBrowser);
