import type { Linter } from "eslint";

/** The core gets its dice and its time from the caller, so that a fight replays exactly. */
export const impurityBans: Linter.RulesRecord = {
  "no-restricted-globals": ["error", { name: "Date", message: "The core has no clock: take the time as an input." }],
  "no-restricted-properties": ["error", { object: "Math", property: "random", message: "Yield a roll instead." }],
};

/** Globals that Foundry v14 removed or deprecated, by what replaces them. The pinned v13 types still accept them. */
const OLD_GLOBALS = {
  "foundry.utils":
    "mergeObject deepClone duplicate getProperty setProperty expandObject flattenObject diffObject randomID isEmpty debounce",
  "foundry.dice.terms": "Die DiceTerm",
  "foundry.applications.handlebars": "renderTemplate loadTemplates getTemplate",
  "foundry.documents.collections": "Actors Items CompendiumCollection",
  "foundry.applications.ux": "TextEditor DragDrop ContextMenu FormDataExtended",
  "foundry.applications.sidebar.tabs": "CombatTracker ChatLog",
  "foundry.applications.apps": "DocumentSheetConfig FilePicker ImagePopout",
  "foundry.canvas.placeables": "Token",
  "foundry.applications.hud": "TokenHUD",
  "foundry.applications.api": "Application FormApplication Dialog",
  "foundry.applications.sheets": "ActorSheet ItemSheet",
  Region: "MeasuredTemplate MeasuredTemplateDocument",
  ProseMirror: "TinyMCE tinyMCE tinymce",
};

/** Old members, as `object.property` or as a property of anything, and their replacements. */
const OLD_MEMBERS = {
  "Math.clamped": "Math.clamp",
  "game.template": "game.model",
  "foundry.appv1": "foundry.applications",
  "message.user": "message.author",
  "change.mode": "change.type",
  CHAT_MESSAGE_TYPES: "CHAT_MESSAGE_STYLES",
  ACTIVE_EFFECT_MODES: "system.changes[].type",
  MESSAGE_PATTERNS: "CHAT_COMMANDS",
  MeasuredTemplate: "Region",
  getHTML: "renderHTML",
  getCombatantByActor: "getCombatantsByActor",
  getCombatantByToken: "getCombatantsByToken",
  rollMode: "messageMode",
  rollModes: "CONFIG.ChatMessage.modes",
  applyRollMode: "applyMode",
};

const MENU_ENTRY = "ObjectExpression:has(> Property[key.name='icon'])";

const OLD_SYNTAX = {
  "Literal[value='renderChatMessage']": "the renderChatMessageHTML hook",
  "Literal[value='rollMode'], ObjectExpression > Property[key.name='rollMode']": "messageMode",
  "Literal[value='TEMPLATE_CREATE'], Identifier[name='TEMPLATE_CREATE']": "REGION_CREATE",
  "Identifier[name='legacyTransferral']": "nothing: effects always transfer",
  "Identifier[name='performDeletions']": "applyOperators",
  "MemberExpression[property.name='unregisterSheet']": "nothing: there are no default sheets",
  "Literal[value=/(^|\\.)[-=]=\\w/], TemplateElement[value.raw=/(^|\\.)[-=]=/]": "foundry.data.operators",
  "Property[key.name='changes'] > ArrayExpression > ObjectExpression > Property[key.name='mode']": "type",
  [`${MENU_ENTRY}:has(> Property[key.name='name']) > Property[key.name='callback']`]: "label and onClick",
  [`${MENU_ENTRY}:has(> Property[key.name=/^(callback|onClick)$/]) > Property[key.name='condition']`]: "visible",
};

function advice(replacement: string): string {
  return `Foundry v14 removed or deprecated this. Use ${replacement}.`;
}

export const foundryBans: Linter.RulesRecord = {
  "no-restricted-globals": [
    "error",
    {
      checkGlobalObject: true,
      globals: Object.entries(OLD_GLOBALS).flatMap(([home, names]) =>
        names.split(" ").map((name) => ({ name, message: advice(home) })),
      ),
    },
  ],
  "no-restricted-properties": [
    "error",
    ...Object.entries(OLD_MEMBERS).map(([member, replacement]) => {
      const [property, object] = member.split(".").reverse();
      return { ...(object && { object }), property, message: advice(replacement) };
    }),
  ],
  "no-restricted-syntax": [
    "error",
    ...Object.entries(OLD_SYNTAX).map(([selector, replacement]) => ({ selector, message: advice(replacement) })),
  ],
};
