import { group, refuse, say, show, tell, who } from "../../../../kernel";
import { party } from "../../rules/party";
import { manoeuvre } from "../../schema";
import { giftButtons } from "../auction";

export const endChapter = manoeuvre({
  id: "endChapter",
  icon: "book-bookmark",
  rule: "AS-C63",
  gmOnly: true,
  asksPlayers: true,
  targets: "many",
  options: group({}),
  plan(act) {
    const players = party(act);
    return { players, notes: [{ text: say("SUNDOWN.karma.earned", { who: players.map(who) }) }] };
  },
  run({ fight }, { players }): undefined {
    for (const { state } of players) {
      state.karma += 2;
      if (players.length > 1) state.karmaToGive += 1;
    }
    tell(fight, say("SUNDOWN.karma.earned", { who: players.map(who) }), { rule: "AS-C63", tone: "good" });
    const gifts = players.filter(({ state }) => state.karmaToGive > 0).flatMap((giver) => giftButtons(fight, giver));
    const deal = {
      label: say("SUNDOWN.do.dealTarot"),
      icon: "clone",
      command: { do: "dealTarot", targets: players.map(({ id }) => id) },
    };
    show(fight, () => ({ kind: "buttons", buttons: [...gifts, deal] }));
  },
});

export const giveKarma = manoeuvre({
  id: "giveKarma",
  icon: "gift",
  rule: "AS-C63",
  targets: "one",
  options: group({}),
  plan({ by, target }) {
    if (by.state.karmaToGive < 1) refuse("SUNDOWN.karma.nothingToGive", { who: who(by) });
    if (by === target) refuse("SUNDOWN.karma.notYourself");
    return {};
  },
  run({ fight, by, target }): undefined {
    by.state.karmaToGive -= 1;
    target.state.karma += 1;
    tell(fight, say("SUNDOWN.karma.given", { who: who(by), to: who(target) }), { rule: "AS-C63" });
  },
});
