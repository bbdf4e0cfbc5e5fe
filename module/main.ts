import { api } from "./foundry/api";
import { registerBuilder } from "./foundry/applications/builder";
import { followCards } from "./foundry/applications/card/follow";
import { registerImporter } from "./foundry/applications/importer";
import { registerSheets } from "./foundry/applications/sheets";
import { registerSettings } from "./foundry/bridge/settings";
import { registerStatuses } from "./foundry/bridge/statuses";
import { watchWorld } from "./foundry/bridge/watch";
import { registerChatCommands } from "./foundry/chat-commands";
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
  registerBuilder();
  registerImporter();
  registerChatCommands();
  registerWelcome();
});

Hooks.once("ready", () => {
  followCards();
  watchWorld();
});
