import { hooks } from "../compat";
import { documentFacts } from "./documents";
import { shortFight } from "./fight";
import { tidyUp, type Kit } from "./kit";
import { mapFacts } from "./maps";
import { windowFacts } from "./windows";

// What the system believes about its host, as tests. They run on the practice table, and in Foundry under Quench.

interface Quench {
  registerBatch(key: string, define: (kit: Kit) => void, options: { displayName: string }): void;
}

const GROUPS = { Documents: documentFacts, Maps: mapFacts, Windows: windowFacts, "A short fight": shortFight };

function defineBatch(kit: Kit): void {
  for (const [title, define] of Object.entries(GROUPS)) {
    kit.describe(title, () => {
      kit.after(tidyUp);
      define(kit);
    });
  }
}

hooks().on("quenchReady", (quench: Quench) => {
  quench.registerBatch("after-sundown.host", defineBatch, { displayName: "After Sundown: host contract" });
});
