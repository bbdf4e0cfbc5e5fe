import * as v from "valibot";
import { defineFormat, type Game } from "../../kernel";

export const format = defineFormat<Game, object>({
  cast: v.strictObject({}),
  character: (_, given) => ({ traits: {}, state: {}, ...given }),
  report: () => ({}),
  reportCombat: () => ({}),
});
