import { Referee, type Platform } from "../../core";
import { world } from "../compat";
import { stored } from "../data/models";
import { allCards, cardIn, saveCard } from "./cards";
import { rollDice } from "./dice";
import { actorOf } from "./ids";
import { snapshotAt } from "./snapshot";
import { writeFight } from "./store";

export const platform: Platform = {
  snapshot: snapshotAt,
  standing(id, topic) {
    const actor = actorOf(id);
    return actor ? stored(actor).standing[topic] : undefined;
  },
  card: (id) => cardIn(world().messages.get(id)),
  // A player without a GM referees only their own cards.
  cards: () => (world().user.isGM ? allCards() : allCards().filter(({ id }) => world().messages.get(id)?.isAuthor)),
  roll: (count, sides) => rollDice(count, sides, false),
  write: writeFight,
  save: saveCard,
  keepsTime: () => world().user.isGM,
};

export const referee = new Referee(platform);
