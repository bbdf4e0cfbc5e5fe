import { afflict } from "./afflict";
import { aim } from "./aim";
import { ambush } from "./ambush";
import { awardBenny } from "./award-benny";
import { blast } from "./blast";
import { crush } from "./crush";
import { defend } from "./defend";
import { endCombat } from "./end-combat";
import { endTurn } from "./end-turn";
import { escape } from "./escape";
import { finish } from "./finish";
import { freeAttack } from "./free-attack";
import { goProne } from "./go-prone";
import { grapple } from "./grapple";
import { harm } from "./harm";
import { heal } from "./heal";
import { hold } from "./hold";
import { initiative } from "./initiative";
import { interrupt } from "./interrupt";
import { mend } from "./mend";
import { move } from "./move";
import { passTime } from "./pass-time";
import { pickUp } from "./pick-up";
import { push } from "./push";
import { recover } from "./recover";
import { redraw } from "./redraw";
import { refreshBennies } from "./refresh-bennies";
import { release } from "./release";
import { reload } from "./reload";
import { roster } from "./roster";
import { run } from "./run";
import { setCard } from "./set-card";
import { shakeOff } from "./shake-off";
import { shoot } from "./shoot";
import { smash } from "./smash";
import { stabilise } from "./stabilise";
import { stand } from "./stand";
import { startCombat } from "./start-combat";
import { strike } from "./strike";
import { suppress } from "./suppress";
import { test } from "./test";
import { withdraw } from "./withdraw";

export const manoeuvres = [
  strike,
  grapple,
  push,
  smash,
  finish,
  shoot,
  aim,
  suppress,
  stabilise,
  heal,
  afflict,
  ambush,
  awardBenny,
  blast,
  crush,
  defend,
  endCombat,
  endTurn,
  escape,
  freeAttack,
  goProne,
  harm,
  hold,
  ...initiative,
  interrupt,
  mend,
  move,
  passTime,
  pickUp,
  recover,
  redraw,
  refreshBennies,
  release,
  reload,
  roster,
  run,
  setCard,
  shakeOff,
  stand,
  startCombat,
  test,
  withdraw,
];
