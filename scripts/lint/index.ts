import { delegateGenerators } from "./delegate-generators";
import { layers } from "./layers";
import { noCycles } from "./no-cycles";

export { foundryBans, impurityBans } from "./bans";

export const plugin = { rules: { "delegate-generators": delegateGenerators, layers, "no-cycles": noCycles } };
