#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { BadInput } from "./bad-input";
import { importBlocks } from "./commands/import";
import { install } from "./commands/install";
import { replay } from "./commands/replay";
import { simulate } from "./commands/simulate";
import { table } from "./commands/table";
import { complain } from "./output";

const program = new Command("after-sundown")
  .description("After Sundown for Foundry VTT: install the system, try it, and run fight files.")
  .version(version)
  .configureOutput({ outputError: complain })
  .exitOverride();

for (const command of [install, table, replay, simulate, importBlocks])
  program.addCommand(command.copyInheritedSettings(program));

// A reader such as `head` may leave early, and that is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

// Never `process.exit()`: it would cut short what a pipe has not yet taken.
try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof BadInput) complain(error.message);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
}
