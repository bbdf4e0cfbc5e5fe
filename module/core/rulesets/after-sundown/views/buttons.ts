import { say, type Button, type Command } from "../../../kernel";
import { MANOEUVRES } from "../manoeuvres";
import type { Ending } from "../manoeuvres/end";
import { isRanged } from "../rules/arms";
import type { Gear, Person, Scene } from "../schema";

/** A manoeuvre behind a click, with its own name, icon and rule. */
export function button(command: Command, more: Partial<Button> = {}): Button {
  const { icon, rule } = MANOEUVRES.find(({ id }) => id === command.do) ?? {};
  return { label: say(`SUNDOWN.do.${command.do}`), icon, rule, command, ...more };
}

export function endButton({ id }: Person, what: Ending, label = say("SUNDOWN.do.end"), cause?: string): Button {
  return button(
    { do: "end", by: id, options: cause === undefined ? { what } : { what, cause } },
    { label, direct: true },
  );
}

/** The first is the weapon's usual attack. */
export function weaponButtons({ id: by }: Person, { id, data }: Gear<"weapon">): Button[] {
  if (data.dropped) return [button({ do: "pickUp", by, options: { item: id } }, { direct: true })];
  const thrown = data.weaponKind === "thrown";
  const uses = [
    thrown ? "throw" : "attack",
    !thrown && "lockOn",
    isRanged(data) && !thrown && "aim",
    data.weaponKind === "firearm" && "suppress",
    data.automatic && "spray",
    data.weaponKind === "melee" && "throw",
  ];
  return uses.flatMap((use) => (use ? button({ do: use, by, with: id }) : []));
}

/** What takes more than a round waits for the end of the combat. */
export function tools({ combat }: Scene): Button[] {
  const hazards = ["harm", "explosion", "fall", "shock", "afflict"].map((id) => button({ do: id }));
  const later = [{ do: "groupRest" }, { do: "passTime", options: { minutes: 5 } }, { do: "endScene" }];
  return combat ? hazards : [...hazards, ...later.map((command) => button(command))];
}
