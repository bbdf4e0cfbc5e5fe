import { hooks, world } from "../compat";
import { refereeing } from "./charge";
import { SYSTEM_ID } from "./ids";
import { referee } from "./platform";
import { requestIn, takeRequests } from "./requests";
import { claim, listen } from "./socket";
import { upgradeWorld, warnOfNewerData } from "./upgrade";
import { localize, warn } from "./viewer";
import { onRosterChanged } from "./watch";

/** Finishes what the last referee began, then catches up with what happened while there was none. */
async function catchUp(): Promise<void> {
  await referee.between(upgradeWorld).catch((error: unknown) => {
    console.error(`${SYSTEM_ID} |`, error);
    warn(localize("FIGHT.newer.upgradeFailed"));
  });
  await referee.recover();
  await takeRequests(world().messages.contents);
  if (refereeing() && world().combats.some(({ started }) => started)) await onRosterChanged();
}

function takeOver(): void {
  if (refereeing()) void catchUp();
}

/** This client referees whenever it is the one in charge. */
export function standBy(): void {
  listen(takeOver);
  if (world().user.isGM) {
    claim();
    warnOfNewerData();
  }
  takeOver();
  hooks().on("userConnected", takeOver);
  hooks().on("createChatMessage", (message: ChatMessage) => {
    if (requestIn(message)) void takeRequests(world().messages.contents);
  });
}
