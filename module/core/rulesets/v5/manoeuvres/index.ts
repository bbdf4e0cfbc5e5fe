import { attack } from "./attack";
import { bite } from "./bite";
import { declare } from "./declare";
import { decree } from "./decree";
import { dodge } from "./dodge";
import { endCombat } from "./end-combat";
import { endTurn } from "./end-turn";
import { escape } from "./escape";
import { frenzy } from "./frenzy";
import { grapple } from "./grapple";
import { harm } from "./harm";
import { initiativeCorrections } from "./initiative";
import { mend } from "./mend";
import { minor } from "./minor";
import { move } from "./move";
import { pass } from "./pass";
import { passTime } from "./pass-time";
import { release } from "./release";
import { roster } from "./roster";
import { rouse } from "./rouse";
import { startCombat } from "./start-combat";
import { struggle } from "./struggle";
import { surprise } from "./surprise";
import { test } from "./test";

export const MANOEUVRES = [
  test,
  attack,
  grapple,
  bite,
  struggle,
  escape,
  release,
  surprise,
  dodge,
  minor,
  rouse,
  mend,
  frenzy,
  harm,
  decree,
  declare,
  pass,
  startCombat,
  endTurn,
  endCombat,
  ...initiativeCorrections,
  roster,
  move,
  passTime,
];
