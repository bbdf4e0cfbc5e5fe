import { choice, group, has, impose, lift, refuse, say, tell, who } from "../../../kernel";
import { slakeByDeath } from "../feeding";
import { manoeuvre, type Fighter } from "../game";
import { allAggravated, impaired, isVampire, outOfFight } from "../tracks";
import { dropOut } from "../wounds";

const DECREE_NAMES = ["takeOut", "kill", "unstake", "endFrenzy"] as const;
export type Decree = (typeof DECREE_NAMES)[number];

interface Ruling {
  rule: string;
  fits(fighter: Fighter): boolean;
  apply(fighter: Fighter): void;
}

const DECREES: Record<Decree, Ruling> = {
  takeOut: {
    rule: "V5-79",
    fits: (fighter) => !isVampire(fighter) && impaired(fighter, "health") && !outOfFight(fighter),
    apply: (fighter) => impose(fighter, "takenOut"),
  },
  kill: {
    rule: "V5-80",
    // Someone who was marked Dead by hand may still have a drinker to slake.
    fits: (fighter) =>
      !isVampire(fighter) &&
      allAggravated(fighter, "health") &&
      (!has(fighter, "dead") || fighter.state.drainedBy !== null),
    apply: (fighter) => impose(fighter, "dead"),
  },
  unstake: { rule: "V5-81", fits: (fighter) => has(fighter, "staked"), apply: (fighter) => lift(fighter, "staked") },
  endFrenzy: { rule: "V5-84", fits: (fighter) => has(fighter, "frenzy"), apply: (fighter) => lift(fighter, "frenzy") },
};

export function decreeFits(name: Decree, fighter: Fighter): boolean {
  return DECREES[name].fits(fighter);
}

/** What the rules leave to the GM's word, about the actor. */
export const decree = manoeuvre({
  id: "decree",
  icon: "gavel",
  options: group({ decree: choice("decree", DECREE_NAMES, "takeOut") }),
  gmOnly: true,
  title: ({ options }) => say(`V5.choice.decree.${options.decree}`),
  plan({ by, options }) {
    if (!decreeFits(options.decree, by)) refuse(`V5.refusal.decree.${options.decree}`, { who: who(by) });
    return {};
  },
  run({ fight, by, options }): undefined {
    const ruling = DECREES[options.decree];
    ruling.apply(by);
    dropOut(fight, by);
    tell(fight, say(`V5.decreed.${options.decree}`, { who: who(by) }), { rule: ruling.rule });
    if (options.decree === "kill") slakeByDeath(fight, by);
  },
});
