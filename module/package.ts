// What `import ... from "after-sundown"` gives. Every release must keep it working, so it stays small.

export { BadFile, decodeText, LIMITS, type FightFile, type Forecast, type Report } from "./core";
export { readFight, replay, simulate } from "./index";
