import type { Shape } from "../../core";

type DataField = foundry.data.fields.DataField.Any;

export const TEXT: Shape = { kind: "text", initial: "" };

/** The Foundry field for one of the core's shapes. */
export function fieldOf(shape: Shape, nullable = false): DataField {
  const { fields } = foundry.data;
  const base = nullable ? { required: true, nullable, initial: null } : { required: true, nullable };
  switch (shape.kind) {
    case "maybe":
      return fieldOf(shape.of, true);
    case "number": {
      const { initial, min, max, integer } = shape;
      return new fields.NumberField({ initial, min, max, integer, ...base });
    }
    case "flag":
      return new fields.BooleanField({ initial: shape.initial, ...base });
    case "text":
      return new fields.StringField({ initial: shape.initial, blank: true, trim: false, ...base });
    case "choice": {
      const choices = [...shape.values];
      return new fields.StringField({ initial: shape.initial, choices, blank: choices.includes(""), ...base });
    }
    case "list":
      return new fields.ArrayField(fieldOf(shape.of), base);
    case "group": {
      const inner = Object.entries(shape.fields).map(([key, each]) => [key, fieldOf(each)] as const);
      return new fields.SchemaField(Object.fromEntries(inner), base);
    }
  }
}
