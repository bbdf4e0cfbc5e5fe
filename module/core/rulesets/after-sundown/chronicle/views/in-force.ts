import { gearOf, say, type Button, type InForce, type Status } from "../../../../kernel";
import type { Person, Scene } from "../../schema";
import { chooserIn, describeChase, runnersOf, stuntCommand } from "../chase";
import { passionName } from "../frenzy";
import { describeRunning } from "../lasting";
import { knowsProtean } from "../manoeuvres/end-power";
import { isSuspended } from "../running";
import type { Running } from "../schema";
import { button } from "./buttons";

export const CHRONICLE_MARKERS: Record<string, Status> = {
  frenzy: { icon: "fire", rule: "AS-C34" },
  weakened: { icon: "degen", rule: "AS-C53" },
  transformed: { icon: "pawprint", rule: "AS-C61" },
  stunned: { icon: "daze" },
  fleeing: { icon: "terror" },
  held: { icon: "net" },
  flying: { icon: "wing" },
};

/** For the GM: asks onlookers whether they see through a power that someone keeps on themselves. */
function onlookersButton(person: Person, { name, hits }: Running): Button[] {
  const { affects, resistedBy } = gearOf(person, "power").find((power) => power.name === name)?.data ?? {};
  const pairing = resistedBy?.[0];
  if (affects !== "self" || !pairing) return [];
  const command = { do: "requestTest", options: { ...pairing, threshold: Math.min(99, hits) } };
  return [button(command, { label: say("SUNDOWN.power.onlookers"), icon: "eye" })];
}

function powerInForce(fight: Scene, person: Person, running: Running): InForce {
  const { name, user, protean, changes } = running;
  const own = user === person.id;
  const command = { do: "endPower", targets: [person.id], options: { name } };
  const end = button(fight.cast.has(user) ? { ...command, by: user } : command, { direct: true });
  const revert = protean && !own && knowsProtean(person) ? [button({ do: "trueForm", by: person.id })] : [];
  const effect = describeRunning(fight, running);
  if (isSuspended(person, running)) {
    return { text: say("SUNDOWN.power.suspended", { effect }), tone: "quiet", secret: person.id, buttons: [end] };
  }
  return {
    text: effect,
    marker: protean ? "transformed" : changes.find(({ what }) => what in CHRONICLE_MARKERS)?.what,
    tone: own ? "good" : "bad",
    secret: own && !protean ? person.id : undefined,
    buttons: [...onlookersButton(person, running), ...revert, end],
  };
}

function* chases(fight: Scene, person: Person): Generator<InForce> {
  for (const chase of fight.shared.chases) {
    const runners = runnersOf(fight, chase);
    if (!runners || (runners.quarry !== person && runners.pursuer !== person)) continue;
    const [chooser, other] = chooserIn(chase, runners);
    const rival = chooser === person ? other : chooser;
    const giveUp = button({ do: "endChase", by: person.id, targets: [rival.id] }, { direct: true });
    const buttons = chooser === person ? [button(stuntCommand(chase, runners)), giveUp] : [giveUp];
    yield { text: describeChase(chase), rule: "AS-C90", buttons };
  }
}

export function chronicleInForce(fight: Scene, person: Person): InForce[] {
  const { id: by, state } = person;
  const holding = [...state.running.map((running) => powerInForce(fight, person, running)), ...chases(fight, person)];
  if (state.frenzy) {
    const text = say("SUNDOWN.frenzy.inForce", { passion: passionName(state.frenzy.passion) });
    holding.push({ text, marker: "frenzy", rule: "AS-C34", tone: "grave", buttons: [button({ do: "endFrenzy", by })] });
  }
  if (state.weakened) {
    const buttons = [button({ do: "weaken", by }, { label: say("SUNDOWN.do.endPower"), icon: "xmark", direct: true })];
    const text = say("SUNDOWN.status.weakened");
    holding.push({ text, marker: "weakened", rule: "AS-C53", tone: "bad", secret: by, buttons });
  }
  if (state.suppressed.length > 0) {
    const text = say("SUNDOWN.counter.inForce", { powers: state.suppressed });
    holding.push({ text, rule: "AS-C60", tone: "bad", secret: by });
  }
  return holding;
}
