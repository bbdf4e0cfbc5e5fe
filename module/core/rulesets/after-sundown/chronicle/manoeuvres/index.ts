import { bid } from "./bid";
import { check } from "./check";
import { counter } from "./counter";
import { dealTarot } from "./deal-tarot";
import { endPower, trueForm } from "./end-power";
import { endFrenzy, giveIn, resistFrenzy } from "./frenzy";
import { endChapter, giveKarma } from "./karma";
import { leaveLimbo } from "./leave-limbo";
import { endChase, longChase, stunt } from "./long-chase";
import { pursuePassion, surge } from "./passion";
import { powerAttack } from "./power-attack";
import { requestTest } from "./request-test";
import { feed, ritual, turnSky, weaken } from "./schedule";
import { search } from "./search";
import { shortChase } from "./short-chase";
import { speeding } from "./speeding";
import { usePower } from "./use-power";
import { claimCard, sellCard } from "./win-card";

export const CHRONICLE_MANOEUVRES = [
  ...[usePower, powerAttack, endPower, trueForm, counter],
  ...[feed, ritual, turnSky, weaken],
  ...[resistFrenzy, giveIn, endFrenzy, pursuePassion, surge],
  ...[check, requestTest, search, speeding, leaveLimbo],
  ...[longChase, shortChase, stunt, endChase],
  ...[endChapter, giveKarma, dealTarot, bid, sellCard, claimCard],
];
