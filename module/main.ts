import { api } from "./foundry/api";
import { followCards } from "./foundry/applications/card/follow";
import { inBackground } from "./foundry/applications/forms/save";
import { registerSheets } from "./foundry/applications/sheets";
import { registerSettings } from "./foundry/bridge/settings";
import { registerStatuses } from "./foundry/bridge/statuses";
import { watchWorld } from "./foundry/bridge/watch";
import { registerHotbar } from "./foundry/hotbar";
import { registerDocuments, registerTable } from "./foundry/register";
import { registerWelcome } from "./foundry/welcome";

Hooks.once("init", () => {
  Object.assign(game.system ?? {}, { api });
  registerDocuments();
  registerSettings();
  registerStatuses();
  registerSheets();
  registerHotbar();
  registerWelcome();
  inBackground(registerTable());
});

Hooks.once("ready", () => {
  followCards();
  watchWorld();
});
