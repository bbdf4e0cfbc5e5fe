import { lastTurnEnded, type Card, type Command, type Id } from "../../core";
import { undoCard } from "../applications/card/undo";
import { allCards } from "../bridge/cards";
import { declare } from "../bridge/desk";
import { findOutlineOf } from "../bridge/ids";
import { rulesIn } from "../bridge/rules";
import { outlineIn, snapshotAt, venueOf } from "../bridge/snapshot";
import { localize, senderOf, warn } from "../bridge/viewer";
import { world } from "../compat";
import { stored, type CombatSystem } from "../data/models";

async function give(combat: Combat, command: Command): Promise<boolean> {
  const ruleset = outlineIn(combat);
  if (!ruleset) warn(localize("FIGHT.refusal.noCombatants"));
  return ruleset !== undefined && declare(ruleset, command, venueOf(combat));
}

async function actingIn(combat: Combat): Promise<Id[]> {
  const ruleset = await rulesIn(combat);
  return ruleset?.acting(snapshotAt(ruleset, venueOf(combat), [])) ?? [];
}

async function goBack(card: Card | undefined): Promise<void> {
  if (card) await undoCard(card);
  else warn(localize("FIGHT.refusal.noEarlierTurn"));
}

function seatOf({ parent: combat, id }: Combatant): number {
  const seat = (stored(combat) as Partial<CombatSystem>).order?.indexOf(id ?? "") ?? -1;
  return seat < 0 ? Number.MAX_SAFE_INTEGER : seat;
}

function bySeat(a: Combatant, b: Combatant): number {
  return seatOf(a) - seatOf(b) || ((a.id ?? "") < (b.id ?? "") ? -1 : 1);
}

/** Foundry's turn buttons become commands for the referee. `round` and `turn` only mirror the ruleset's state. */
export class SundownCombat<Type extends Combat.SubType = Combat.SubType> extends Combat<Type> {
  override async startCombat(): Promise<this> {
    const stranger = this.combatants.find(({ actor }) => actor !== null && findOutlineOf(actor) !== outlineIn(this));
    if (stranger) warn(localize("FIGHT.refusal.mixed", { name: stranger.name ?? "" }));
    else await give(this, { do: "startCombat" });
    return this;
  }

  /** Ends one turn, so that nobody in a simultaneous group is skipped. */
  override async nextTurn(): Promise<this> {
    const sender = senderOf(world().user);
    await give(this, { do: "endTurn", by: (await actingIn(this)).find((id) => sender.owns(id)) });
    return this;
  }

  override async nextRound(): Promise<this> {
    const { round } = this;
    const state = (): string => JSON.stringify(stored(this).state);
    // It stops at a refusal, or at a question that leaves the turn where it was.
    for (let before = ""; this.round === round && before !== state();) {
      before = state();
      if (!(await give(this, { do: "endTurn" }))) break;
    }
    return this;
  }

  override async previousTurn(): Promise<this> {
    await goBack(lastTurnEnded(this.id ?? "", allCards()));
    return this;
  }

  override async previousRound(): Promise<this> {
    await goBack(
      lastTurnEnded(
        this.id ?? "",
        allCards().filter(({ turned }) => !turned?.startsWith(`${this.round}:`)),
      ),
    );
    return this;
  }

  /** The rules say when initiative is rolled, and roll it for everyone at once. */
  override async rollInitiative(): Promise<this> {
    if (!world().user.isGM) warn(localize("FIGHT.refusal.rolledForAll"));
    else await (this.started ? give(this, { do: "roster" }) : this.startCombat());
    return this;
  }

  /** Foundry calls it unbound. */
  protected override _sortCombatants(a: Combatant, b: Combatant): number {
    return bySeat(a, b);
  }

  protected override _onUpdate(...args: Parameters<Combat["_onUpdate"]>): void {
    const [changes] = args;
    // Foundry sorts again only when a combatant changed. It compares `current` with what it was, so that must stay.
    if ("system" in changes) this.turns = this.combatants.contents.sort(bySeat);
    super._onUpdate(...args);
  }

  protected override async _preDelete(...args: Parameters<Combat["_preDelete"]>): Promise<boolean | undefined> {
    if ((await super._preDelete(...args)) === false) return false;
    if (stored(this).state) await give(this, { do: "endCombat", force: true });
    return undefined;
  }
}
