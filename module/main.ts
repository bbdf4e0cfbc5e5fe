import { api } from "./foundry/api";
import { followCards } from "./foundry/applications/card/follow";
import { registerSheets } from "./foundry/applications/sheets";
import { registerSettings } from "./foundry/bridge/settings";
import { registerStatuses } from "./foundry/bridge/statuses";
import { watchWorld } from "./foundry/bridge/watch";
import { registerHotbar } from "./foundry/hotbar";
import { registerDocuments } from "./foundry/register";
import { registerWelcome } from "./foundry/welcome";

Hooks.once("init", () => {
  Object.assign(game.system ?? {}, { api });
  registerDocuments();
  registerSettings();
  registerStatuses();
  registerSheets();
  registerHotbar();
  registerWelcome();
});

Hooks.once("ready", () => {
  followCards();
  watchWorld();
});
