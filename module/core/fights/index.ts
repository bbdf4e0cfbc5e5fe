export { BadFile } from "./bad-file";
export { decodeText } from "./decode";
export { iconPath, packOf, paragraphs, type ActorDocument, type ItemDocument, type Pack } from "./documents";
export { compendiumOf, type Compendium } from "./packs";
export { readFightFile, type FightFile } from "./read";
export { replayFile, type Report } from "./replay";
export { seededDice } from "./seeded";
export { MAX_ROUNDS, Simulation, type Forecast } from "./simulate";
export { stageFile, type Stage } from "./stage";
