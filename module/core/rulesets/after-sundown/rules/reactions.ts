import {
  Act,
  confirm,
  inside,
  orRefusal,
  Refusal,
  say,
  show,
  tell,
  who,
  type Place,
  type Script,
  type Text,
} from "../../../kernel";
import type { Person, Readied, Scene } from "../schema";
import { planAttack, type Attack } from "./attack";
import { PLAIN_ATTACK, type AttackOptions } from "./attack-options";
import { canReact, isDown } from "./condition";
import { rank } from "./order";
import { bandBetween } from "./range";
import { strike } from "./strike";

/** The attack that was readied, as things stand now; undefined if it can no longer be made. */
function readiedAttack(
  fight: Scene,
  holder: Person,
  target: Person,
  { weapon, range, automatic }: Readied,
  more: Partial<AttackOptions> = {},
): Attack | undefined {
  const item = holder.gear.find(({ id }) => id === weapon);
  if (!canReact(fight, holder) || (weapon && !item)) return undefined;
  const measured = bandBetween(fight, holder, target) !== null;
  const options = { ...PLAIN_ATTACK, automatic, range: measured ? null : range, ...more };
  const act = new Act(fight, { do: "attack" }, holder, [target], item, options);
  const attack = orRefusal(() => planAttack(act, target, { reaction: true }));
  return attack instanceof Refusal ? undefined : attack;
}

/** AS-35. `cause` is what the holder has just seen. Gives whether they fired. */
export function* offerLockedShot(fight: Scene, holder: Person, cause: Text): Script<boolean> {
  const { lock } = holder.state;
  const target = lock && fight.cast.get(lock.target);
  const attack = target && readiedAttack(fight, holder, target, lock);
  if (!attack) return false;
  const names = { who: who(holder), target: who(target) };
  const text = say("SUNDOWN.ask.lockOn", { ...names, cause });
  const asking = { text, yes: say("SUNDOWN.answer.fire"), no: say("SUNDOWN.answer.hold"), rule: "AS-35" };
  if (!(yield* confirm(holder, "lockOn", asking))) return false;
  holder.state.lock = null;
  show(fight, () => ({ kind: "heading", text: say("SUNDOWN.told.lockedShot", names), rule: "AS-35" }));
  yield* strike(attack);
  return true;
}

/** AS-31. Whether someone at `place` is behind the cover that `suppressor` is firing on. */
export function covers(suppressor: Person, person: Person, place: Place | null = person.place): boolean {
  const { suppression } = suppressor.state;
  if (!suppression || person === suppressor) return false;
  const { patch, targets } = suppression;
  if (!patch || !place) return targets.includes(person.id);
  return inside({ ...patch, shape: "circle", direction: 0, spread: 0 }, place, true);
}

export function pins(suppressor: Person, person: Person): boolean {
  return covers(suppressor, person) && !suppressor.state.suppression?.shot.includes(person.id);
}

/** AS-31. Once for each target, as if in the open. */
export function* suppressiveShot(fight: Scene, suppressor: Person, target: Person): Script<boolean> {
  const { suppression } = suppressor.state;
  const attack = suppression && readiedAttack(fight, suppressor, target, suppression, { cover: "none" });
  if (!attack) return false;
  suppression.shot.push(target.id);
  const text = say("SUNDOWN.told.breaksCover", { who: who(suppressor), target: who(target) });
  show(fight, () => ({ kind: "heading", text, rule: "AS-31" }));
  yield* strike(attack);
  return true;
}

export interface Provocation {
  /** What the actor is seen to do. */
  cause: Text;
  /** Whether it breaks the cover that this suppressor is firing on. */
  breaksCover?: (suppressor: Person) => boolean;
  /** A lock holder who must wait (AS-36). */
  except?: Person;
}

function inInitiativeOrder({ combat }: Scene, people: Person[]): Person[] {
  const order = ({ id }: Person): number => (combat && rank(combat, id)) ?? Number.MIN_SAFE_INTEGER;
  return people.sort((a, b) => order(b) - order(a));
}

/** AS-31, AS-35. The shots that land before an action or a move. `stopped`: it is lost. */
export function* provoke(fight: Scene, actor: Person, how: Provocation): Script<"clear" | "shot" | "stopped"> {
  const watching: Person[] = [];
  for (const other of fight.cast.values()) if (other.state.lock ?? other.state.suppression) watching.push(other);
  if (watching.length === 0) return "clear";
  inInitiativeOrder(fight, watching);
  const wasDown = isDown(actor);
  const stopped = (): boolean => !wasDown && isDown(actor);
  let shot = false;
  for (const holder of watching) {
    if (stopped() || holder.state.lock?.target !== actor.id || holder === how.except) continue;
    if (yield* offerLockedShot(fight, holder, how.cause)) shot = true;
  }
  for (const suppressor of watching) {
    if (stopped() || !pins(suppressor, actor) || !how.breaksCover?.(suppressor)) continue;
    if (yield* suppressiveShot(fight, suppressor, actor)) shot = true;
  }
  if (!stopped()) return shot ? "shot" : "clear";
  tell(fight, say("SUNDOWN.told.actionLost", { who: who(actor) }), { tone: "bad", rule: "AS-35" });
  return "stopped";
}
