import { gearOf, has, say, secretly, when, who, type Button, type InForce } from "../../../../kernel";
import { firstAid, timeToTreat } from "../../manoeuvres/first-aid";
import { duration } from "../../rules/time";
import type { Person, Scene } from "../../schema";
import { CHRONICLE_MARKERS } from "../../statuses";
import { button, direct } from "../../views/button";
import { chooserIn, describeChase, runnersOf } from "../chase";
import { passionName } from "../frenzy";
import { knowsProtean } from "../known";
import { describeRunning } from "../lasting";
import { endPower, trueForm } from "../manoeuvres/end-power";
import { endFrenzy } from "../manoeuvres/frenzy";
import { endChase, stunt } from "../manoeuvres/long-chase";
import { requestTest } from "../manoeuvres/request-test";
import { weaken } from "../manoeuvres/schedule";
import { isSuspended } from "../running";
import type { Running } from "../schema";

/** For the GM: asks onlookers whether they see through a power that someone keeps on themselves. */
function onlookersButton(person: Person, { name, hits }: Running): Button[] {
  const { affects, resistedBy } = gearOf(person, "power").find((power) => power.name === name)?.data ?? {};
  const pairing = resistedBy?.[0];
  if (affects !== "self" || !pairing) return [];
  const options = { ...pairing, threshold: Math.min(99, hits) };
  return [{ ...button(requestTest, undefined, { options }), label: say("SUNDOWN.power.onlookers"), icon: "eye" }];
}

function powerInForce(fight: Scene, person: Person, running: Running): InForce {
  const { name, user, protean, changes } = running;
  const own = user === person.id;
  const end = direct(endPower, fight.cast.get(user), { targets: [person.id], options: { name } });
  const revert = when(protean && !own && knowsProtean(person), button(trueForm, person));
  const effect = describeRunning(fight, running);
  if (isSuspended(person, running)) {
    return { text: say("SUNDOWN.power.suspended", { effect }), tone: "quiet", secret: person.id, buttons: [end] };
  }
  const marker = protean ? "transformed" : changes.find(({ what }) => what in CHRONICLE_MARKERS)?.what;
  const seen = marker === undefined ? undefined : say(`SUNDOWN.status.${marker}`);
  // A player knows what their own power does to someone else.
  const players = fight.cast.get(user)?.player === true;
  return {
    text: players ? effect : secretly(person, effect, seen),
    marker,
    overt: players || seen !== undefined,
    tone: own ? "good" : "bad",
    secret: own && !seen ? person.id : undefined,
    buttons: [...onlookersButton(person, running), ...revert, end],
  };
}

function* chases(fight: Scene, person: Person): Generator<InForce> {
  for (const chase of fight.shared.chases) {
    const runners = runnersOf(fight, chase);
    if (!runners || (runners.quarry !== person && runners.pursuer !== person)) continue;
    const [chooser, other] = chooserIn(chase, runners);
    const rival = chooser === person ? other : chooser;
    const giveUp = direct(endChase, person, { targets: [rival.id] });
    const buttons = [...when(chooser === person, button(stunt, person, { targets: [rival.id] })), giveUp];
    yield { text: describeChase(chase), rule: "AS-C90", overt: true, buttons };
  }
}

export function chronicleInForce(fight: Scene, person: Person): InForce[] {
  const { id: by, state } = person;
  const holding = [...state.running.map((running) => powerInForce(fight, person, running)), ...chases(fight, person)];
  if (state.frenzy) {
    const whole = say("SUNDOWN.frenzy.inForce", { passion: passionName(state.frenzy.passion) });
    const text = secretly(person, whole, say("SUNDOWN.status.frenzy"));
    const buttons = [button(endFrenzy, person)];
    holding.push({ text, marker: "frenzy", rule: "AS-C34", tone: "grave", overt: true, buttons });
  }
  const patient = fight.cast.get(state.tending?.patient ?? "");
  if (state.tending && patient && !patient.state.treated && !has(patient, "dead")) {
    const time = duration(timeToTreat(patient) - state.tending.seconds);
    const buttons = [button(firstAid, person, { targets: [patient.id] })];
    const text = say("SUNDOWN.timer.tending", { patient: who(patient), time });
    holding.push({ text, rule: "AS-58", overt: true, buttons });
  }
  if (state.weakened) {
    const buttons = [{ ...direct(weaken, person), label: say("SUNDOWN.do.endPower"), icon: "xmark" }];
    const text = say("SUNDOWN.status.weakened");
    holding.push({ text, marker: "weakened", rule: "AS-C53", tone: "bad", secret: by, buttons });
  }
  if (state.suppressed.length > 0) {
    const text = say("SUNDOWN.counter.inForce", { powers: state.suppressed });
    holding.push({ text, rule: "AS-C60", tone: "bad", secret: by });
  }
  return holding;
}
