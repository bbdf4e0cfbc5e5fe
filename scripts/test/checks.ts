import { spawn } from "node:child_process";

export interface Check {
  name: string;
  command: string;
  /** The name of an earlier check that must pass first. */
  after?: string;
}

export type Outcome = "passed" | "failed" | "skipped";

/** Output is held back until the end, so that two checks never interleave. */
async function run({ name, command }: Check, log: (text: string) => void): Promise<Outcome> {
  const start = performance.now();
  const child = spawn(command, { shell: true, stdio: ["ignore", "pipe", "pipe"] });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text: string) => (output += text));
  }
  const status = await new Promise((resolve) => child.on("close", resolve));
  const outcome = status === 0 ? "passed" : "failed";
  log(`── ${name} ${outcome} in ${Math.round((performance.now() - start) / 1000)} s: ${command}\n${output}`.trimEnd());
  return outcome;
}

/** Runs the checks two at a time, each as early as its place in the list and its `after` allow. */
export async function runChecks(checks: Check[], log: (text: string) => void): Promise<Map<string, Outcome>> {
  const outcomes = new Map<string, Outcome>();
  const waiting = new Set(checks);
  const running = new Set<Promise<void>>();
  do {
    for (const check of waiting) {
      const before = check.after ? outcomes.get(check.after) : "passed";
      if (!before || running.size === 2) continue;
      waiting.delete(check);
      const job = (before === "passed" ? run(check, log) : Promise.resolve<Outcome>("skipped")).then((outcome) => {
        outcomes.set(check.name, outcome);
        running.delete(job);
      });
      running.add(job);
    }
    await Promise.race(running);
  } while (waiting.size + running.size > 0);
  return outcomes;
}
