import { OUTLINES } from "../../../core";
import { inBackground } from "../../background";
import { SYSTEM_ID } from "../../bridge/ids";
import { followWorld } from "../forms/live";
import { partialsLoaded } from "../forms/partials";
import { watchCrossedSaves } from "../forms/prose";
import { SundownActorSheet } from "./actor-sheet";
import { SundownItemSheet } from "./item-sheet";

/** Call during `init`. */
export function registerSheets(): void {
  const { Actors, Items } = foundry.documents.collections;
  const actorTypes = OUTLINES.map(({ actorType }) => actorType);
  const itemTypes = OUTLINES.flatMap((ruleset) => Object.keys(ruleset.itemTypes));
  Actors.registerSheet(SYSTEM_ID, SundownActorSheet, {
    types: actorTypes,
    makeDefault: true,
    label: "SHEET.actorSheet",
  });
  Items.registerSheet(SYSTEM_ID, SundownItemSheet, { types: itemTypes, makeDefault: true, label: "SHEET.itemSheet" });
  inBackground(partialsLoaded());
  followWorld();
  watchCrossedSaves();
}
