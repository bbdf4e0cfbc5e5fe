import { gearOf, say, type Button, type ItemRow, type Panel, type Text, type Widget } from "../../../../kernel";
import { canQuicken } from "../../rules/initiative";
import { duration, MINUTE } from "../../rules/time";
import type { Gear, Person } from "../../schema";
import { isAttack, isCelerity, pairingName } from "../casting";
import { creatureOf, isConstant, tier, type Power } from "../known";
import type { PowerData } from "../schema";
import { DISCIPLINES } from "../vocabulary";
import { button } from "./buttons";

const TIER_NAMES = ["basic", "advanced", "elder"];

function useButtons(person: Person, power: Power): Button[] {
  const { id: by } = person;
  const { affects, pools, pricing } = power.data;
  const label = say("SUNDOWN.do.usePower");
  if (isCelerity(power.data)) {
    return canQuicken(person)
      ? [{ label, icon: "wind", rule: "AS-16", command: { do: "celerity", by }, direct: true }]
      : [];
  }
  if (isAttack(power.data)) return [button({ do: "powerAttack", by, with: power.id })];
  const command = { do: "usePower", by, with: power.id };
  if (affects !== "self") return [button(command)];
  if (isConstant(person, power) && pools.length === 0) return [];
  // With nothing to choose or roll, one click is enough.
  const direct = pools.length === 0 && pricing !== "points" && pricing !== "limited";
  return [button({ ...command, targets: [] }, { direct })];
}

function summaryOf(data: PowerData): Text[] {
  const { activation, castingMinutes, cost, edgeCost, pricing, pools } = data;
  const each = pricing === "points" || pricing === "limited";
  return [
    activation === "extended" ? duration(castingMinutes * MINUTE) : say(`SUNDOWN.choice.activation.${activation}`),
    ...(cost > 0 ? [say(each ? "SUNDOWN.power.costEach" : "SUNDOWN.power.cost", { cost })] : []),
    ...(edgeCost > 0 ? [say("SUNDOWN.power.costEdge", { cost: edgeCost })] : []),
    ...pools.map(pairingName),
  ];
}

function creatureRow({ id, data }: Gear<"creature">): ItemRow {
  const { powerSource, powerSchedule, aggravatedBy, weakenedBy } = data;
  const summary = [
    powerSource && say(`SUNDOWN.choice.source.${powerSource}`),
    powerSchedule && say(`SUNDOWN.choice.schedule.${powerSchedule}`),
    aggravatedBy && say("SUNDOWN.creature.bane", { what: say(`SUNDOWN.choice.bane.${aggravatedBy}`) }),
    weakenedBy && say("SUNDOWN.creature.weakness", { what: say(`SUNDOWN.choice.weakness.${weakenedBy}`) }),
  ];
  return { id, summary: summary.filter((each) => each !== null), buttons: [] };
}

function natureButtons(person: Person): Button[] {
  const { id: by, state } = person;
  const { powerSchedule, weakenedBy } = creatureOf(person) ?? {};
  const exposed = say("SUNDOWN.creature.exposed", { what: say(`SUNDOWN.choice.weakness.${weakenedBy ?? "water"}`) });
  return [
    ...(powerSchedule === "feeding" ? [button({ do: "feed", by })] : []),
    ...(powerSchedule === "ritual" ? [button({ do: "ritual", by }, { direct: true })] : []),
    ...(weakenedBy && !state.weakened ? [button({ do: "weaken", by }, { label: exposed, direct: true })] : []),
    button(
      { do: "check", by, targets: [], options: { preset: "dowse" } },
      { label: say("SUNDOWN.choice.preset.dowse"), icon: "compass", rule: "AS-C57" },
    ),
    button({ do: "counter", by }),
  ];
}

export function powersPanels(person: Person): Panel[] {
  const order = ({ data }: Power): number => Number(data.activation === "passive");
  const powers = gearOf(person, "power").sort((a, b) => order(a) - order(b) || a.name.localeCompare(b.name));
  const rows = powers.map((power) => ({
    id: power.id,
    summary: summaryOf(power.data),
    buttons: useButtons(person, power),
  }));
  const tiers = DISCIPLINES.flatMap((discipline): Widget[] => {
    const level = TIER_NAMES[tier(person, discipline) - 1];
    const label = say(`SUNDOWN.choice.discipline.${discipline}`);
    return level ? [{ widget: "figure", label, value: say(`SUNDOWN.choice.level.${level}`), rule: "AS-C17" }] : [];
  });
  const nature: Widget[] = [
    { widget: "items", type: "creature", rows: gearOf(person, "creature").map(creatureRow) },
    { widget: "buttons", buttons: natureButtons(person) },
  ];
  const disciplines: Panel = { title: say("SUNDOWN.field.disciplines"), span: 6, tiles: true, widgets: tiers };
  return [
    { title: say("TYPES.Item.creature"), span: 6, widgets: nature },
    { title: say("SUNDOWN.tab.powers"), span: 6, widgets: [{ widget: "items", type: "power", rows }] },
    ...(tiers.length > 0 ? [disciplines] : []),
  ];
}

/** The fields of a power that its other fields make pointless. */
export function unusedPowerFields({ activation, pools, affects, lasts, effects }: PowerData): string[] {
  return [
    ...(activation === "extended" ? [] : ["castingMinutes"]),
    ...(pools.length > 0 ? [] : ["addsPotency", "difficulty", "difficultyFrom"]),
    ...(pools.length > 0 && lasts !== "instant" ? [] : ["lengthens"]),
    ...(affects === "self" ? ["metresPerPotency"] : []),
    ...(effects.some(({ does }) => does === "damage") ? [] : ["soakedBy"]),
  ];
}
