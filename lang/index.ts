import sundown from "./after-sundown.json";
import builder from "./builder.json";
import chronicle from "./chronicle.json";
import classic from "./classic.json";
import fight from "./fight.json";
import forecast from "./forecast.json";
import proof from "./proof.json";
import savage from "./savage.json";
import v5 from "./v5.json";
import windows from "./windows.json";

interface Dictionary {
  [key: string]: string | Dictionary;
}

function merged(a: Dictionary, b: Dictionary): Dictionary {
  const result = { ...a };
  for (const [key, value] of Object.entries(b)) {
    const present = result[key];
    result[key] = typeof present === "object" && typeof value === "object" ? merged(present, value) : value;
  }
  return result;
}

const parts: Dictionary[] = [fight, proof, windows, forecast, sundown, chronicle, builder, savage, classic, v5];
const all = parts.reduce(merged);
const TYPES = { Actor: {} as Dictionary, Item: {} as Dictionary };
for (const prefix of ["SUNDOWN", "SAVAGE", "CLASSIC", "V5"]) {
  for (const [type, label] of Object.entries((all[prefix] as Dictionary).type ?? {})) {
    TYPES[/character$/i.test(type) ? "Actor" : "Item"][type] = label;
  }
}
export const english = merged(all, { TYPES });
