import { abduct } from "./abduct";
import { damageOverTime } from "./afflict";
import { aim } from "./aim";
import { attack } from "./attack";
import { extraPass } from "./buy-pass";
import { celerity } from "./celerity";
import { endCombat, endTurn, roster, startCombat } from "./combat";
import { correctInitiative } from "./correct-initiative";
import { disarm } from "./disarm";
import { diveForCover } from "./dive";
import { dodge } from "./dodge";
import { end } from "./end";
import { endScene } from "./end-scene";
import { explosion } from "./explosion";
import { fall } from "./fall";
import { feint } from "./feint";
import { fireLock } from "./fire-lock";
import { fireSuppression } from "./fire-suppression";
import { firstAid } from "./first-aid";
import { grenade } from "./grenade";
import { groupRest } from "./group-rest";
import { harm } from "./harm";
import { hurry } from "./hurry";
import { lockOn } from "./lock-on";
import { move } from "./move";
import { passTime } from "./pass-time";
import { pickFoes } from "./pick-foes";
import { pickUp } from "./pick-up";
import { poison } from "./poison";
import { resist } from "./resist";
import { rest } from "./rest";
import { shock } from "./shock";
import { spray } from "./spray";
import { stabiliseWithEdge } from "./stabilise";
import { stance } from "./stance";
import { suppress } from "./suppress";
import { plainTest } from "./test";
import { throwThing } from "./throw";
import { helpUntangle, untangle } from "./untangle";
import { actNow, wait } from "./wait";

export const MANOEUVRES = [
  ...[plainTest, resist],
  ...[attack, lockOn, feint, aim, suppress, spray, disarm, abduct, throwThing, grenade],
  ...[fireLock, fireSuppression, dodge, diveForCover, untangle, helpUntangle, pickUp, pickFoes],
  ...[move, stance, hurry, celerity, end],
  ...[startCombat, endTurn, wait, actNow, extraPass, roster, endCombat],
  ...correctInitiative,
  ...[harm, explosion, fall, shock, damageOverTime, poison],
  ...[firstAid, stabiliseWithEdge, rest, groupRest, passTime, endScene],
];
