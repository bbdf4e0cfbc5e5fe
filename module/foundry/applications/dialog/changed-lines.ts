import { plan, Refusal, tally, type Command, type Fight, type Preview, type Ruleset } from "../../../core";

/**
 * What to show when a line changed by hand is itself why the command is refused, as 200 more dice are: the numbers
 * without odds, so that the line is still there to be put right.
 */
export function despiteChangedLines(ruleset: Ruleset, fight: Fight, command: Command): Preview | undefined {
  if (Object.keys(command.overrides ?? {}).length === 0) return undefined;
  const planned = plan(ruleset, fight, { ...command, overrides: undefined, force: true });
  if (planned instanceof Refusal) return undefined;
  const tallies = planned.tallies?.map((each) => ({ ...each, ...tally(command, each.id, each.lines, each) }));
  return { cost: planned.cost, notes: planned.notes, tallies };
}
