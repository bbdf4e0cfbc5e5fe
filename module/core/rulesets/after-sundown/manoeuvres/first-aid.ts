import { group, has, line, refuse, say, tally, tell, who } from "../../../kernel";
import { action } from "../rules/action";
import { ROLL_OPTIONS, rollForm } from "../rules/attack-options";
import { filledBoxes, isDying } from "../rules/condition";
import { previewOf, test } from "../rules/dice";
import { healEach, HITS_TO_STABILISE, tendDying } from "../rules/healing";
import { paceLine } from "../rules/pace";
import { poolOf, skillPool } from "../rules/pools";
import { HOUR } from "../rules/time";
import { heal, showTrack } from "../rules/wounds";
import type { Deed, Person } from "../schema";

function checkPatient(act: Deed, patient: Person): void {
  const { wounds, treated, woundedAt } = patient.state;
  const names = { who: who(patient) };
  if (has(patient, "dead")) refuse("SUNDOWN.refusal.pastHelp", names);
  if (filledBoxes(wounds) === 0) refuse("SUNDOWN.refusal.unhurt", names);
  if (treated) act.object("SUNDOWN.refusal.treated", names);
  if (woundedAt !== null && act.fight.clock > woundedAt + HOUR) act.object("SUNDOWN.refusal.tooLate", names);
}

/** AS-58. With no target, on oneself. */
export const firstAid = action({
  id: "firstAid",
  icon: "kit-medical",
  rule: "AS-58",
  cost: "complex",
  targets: "optional",
  options: group(ROLL_OPTIONS),
  form: (act) => rollForm(act, "medicine"),
  plan(act) {
    const { fight, by, command, options } = act;
    const patient = act.targets.length > 0 ? act.target : by;
    checkPatient(act, patient);
    const dice = [...skillPool(fight, by, [["logic", "medicine"]], options.specialized), paceLine(fight, by)];
    const needed = isDying(patient) ? line("dying", HITS_TO_STABILISE, "AS-58") : line("base", 1, "AS-58");
    const threshold = tally(command, "threshold", [needed]);
    const pool = poolOf(command, by, dice, options);
    return { ...previewOf(fight, by, { name: "firstAid", pool, threshold }), patient };
  },
  *run({ fight, by }, { trial, patient }) {
    const { hits, net } = yield* test(fight, by, trial);
    patient.state.treated = true;
    if (isDying(patient)) tendDying(fight, patient, hits, trial.threshold?.total);
    else if (net >= 0) {
      heal(patient, { slashes: 2, backslashes: net >= 1 ? 2 : 0, dashes: net >= 2 ? 2 : 0 });
      healEach(patient, Math.max(0, net - 2));
      tell(fight, say("SUNDOWN.told.treated", { who: who(patient) }), { tone: "good", rule: "AS-58" });
    }
    showTrack(fight, patient);
  },
});
