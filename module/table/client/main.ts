import { messageOf } from "../shared/objects.js";
import { startShell } from "./shell.js";
import { practiceTable, showBanner, startGame } from "./start.js";
import { detach, fault } from "./strict.js";

if (document.body.classList.contains("shell")) detach(startShell());
else {
  Object.assign(globalThis, { practiceTable });
  startGame().catch((error: unknown) => {
    practiceTable.failure = messageOf(error);
    showBanner(`The table could not start: ${practiceTable.failure}`);
    fault(error, "starting");
  });
}
