export { lastAttack, repeatOf } from "./again";
export {
  CARD,
  involvedIn,
  isOpen,
  neededFor,
  offersOf,
  patchesOf,
  problemOf,
  questionOf,
  turnEndedBy,
  type Card,
  type DoneCard,
  type LateOffer,
  type Venue,
} from "./card";
export { effectsOf, type Effects } from "./effects";
export { changedSince, isBuiltOn, isOnTable, offersStand, standingIn } from "./history";
export { INPUT, type Consent, type Input, type InputOf } from "./input";
export { rollerOf, type Rolled } from "./journal";
export { isStillOffered } from "./late-offers";
export { keptBy, mayAnswer, mayGive, mayUndo, staysWith } from "./permissions";
export {
  STANDING_ANSWERS,
  type Conflict,
  type Platform,
  type Reader,
  type StandingAnswer,
  type User,
  type Verdict,
} from "./ports";
export { Referee } from "./referee";
export { rehearse } from "./rehearse";
export { sufferedBy } from "./rows";
export { situationOf } from "./takes";
export { canBeUndone, lastTurnEnded, TURN_COMMANDS } from "./turns";
export { worthKeeping } from "./unlisted";
export { stillBusy, turnHeldUp } from "./waiting";
