import { group, refuse, say, show, tell, who, type Button } from "../../../../kernel";
import { party } from "../../rules/party";
import { manoeuvre, type Deed, type Person } from "../../schema";
import { CHECK_OPTIONS, checkForm, checkName, isContest, presetOf, type CheckOptions } from "../checks";

function rollButton({ actor, options }: Deed<CheckOptions>, roller: Person, asked: Person[]): Button {
  const others = options.manner === "teamwork" ? asked : actor ? [actor] : [];
  const targets = others.filter((each) => each !== roller).map(({ id }) => id);
  return {
    label: say("SUNDOWN.check.roll", { who: who(roller) }),
    icon: "dice",
    command: { do: "check", by: roller.id, targets: actor || !isContest(options) ? targets : undefined, options },
  };
}

/** The GM asks, and each player rolls from the card. `by`, if given, is whom they roll against. */
export const requestTest = manoeuvre({
  id: "requestTest",
  icon: "bullhorn",
  gmOnly: true,
  targets: "many",
  options: group(CHECK_OPTIONS),
  form: ({ options }) => checkForm(options),
  plan(act) {
    const { options } = act;
    if (options.manner === "opposed" && !options.theirSkill) refuse("SUNDOWN.check.theirSkill");
    const asked = party(act).filter((each) => each !== act.actor);
    if (asked.length === 0) refuse("SUNDOWN.chronicle.noParty");
    const data = {
      who: asked.map(who),
      test: checkName(options),
      manner: say(`SUNDOWN.choice.manner.${options.manner}`),
    };
    const threshold = isContest(options) ? null : options.threshold;
    const text =
      threshold === null ? say("SUNDOWN.check.asked", data) : say("SUNDOWN.check.askedAt", { ...data, threshold });
    return { asked, text, notes: [{ text }] };
  },
  run(act, { asked, text }): undefined {
    tell(act.fight, text, { rule: presetOf(act.options)?.rule });
    show(act.fight, () => ({ kind: "buttons", buttons: asked.map((roller) => rollButton(act, roller, asked)) }));
  },
});
