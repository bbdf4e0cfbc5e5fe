export { CARD, involvedIn, neededFor, rollerOf, type Card, type Rolled, type Venue } from "./card";
export { effectsOf, type Effects } from "./effects";
export { lastTurnEnded, offersStand } from "./history";
export { INPUT, type Input, type InputOf } from "./input";
export { keptBy, mayAnswer, mayGive, mayUndo, staysWith } from "./permissions";
export { STANDING_ANSWERS, type Platform, type Reader, type StandingAnswer, type User, type Verdict } from "./ports";
export { Referee } from "./referee";
export { rehearse } from "./rehearse";
export { situationOf } from "./takes";
