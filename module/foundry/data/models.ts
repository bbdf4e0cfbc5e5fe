import { DATA_VERSION, STANDING_ANSWERS, type Ruleset, type Shape, type StandingAnswer } from "../../core";
import { fieldOf } from "./fields";

type Schema = foundry.data.fields.DataSchema;
type Model = typeof foundry.abstract.TypeDataModel<Schema, foundry.abstract.Document.Any>;

export interface ActorSystem {
  version: number;
  traits: object;
  state: object;
  standing: Record<string, StandingAnswer | undefined>;
  notes: string;
}

export interface ItemSystem {
  version: number;
  data: object;
  description: string;
}

export interface CombatSystem {
  version: number;
  /** Empty until the combat begins. */
  ruleset: string;
  state: object | null;
  /** Combatant ids, so that every client sorts `turns` alike. */
  order: string[];
}

/** Every stored shape has a version. */
function model(fields: () => Schema): Model {
  return class SundownModel extends foundry.abstract.TypeDataModel<Schema, foundry.abstract.Document.Any> {
    static override defineSchema(): Schema {
      const version = { required: true, nullable: false, integer: true, initial: DATA_VERSION };
      return { version: new foundry.data.fields.NumberField(version), ...fields() };
    }
  };
}

export function characterModel(ruleset: Ruleset): Model {
  const { HTMLField, StringField, TypedObjectField } = foundry.data.fields;
  const Stored = model(() => ({
    traits: fieldOf(ruleset.traits.shape),
    state: fieldOf(ruleset.state.shape),
    standing: new TypedObjectField(new StringField({ required: true, choices: [...STANDING_ANSWERS], initial: "ask" })),
    notes: new HTMLField({ required: true, initial: "" }),
  }));
  return class CharacterModel extends Stored {
    /** The token's bar. */
    declare health: { value: number; max: number };

    override prepareDerivedData(): void {
      super.prepareDerivedData();
      const { traits, state } = this as unknown as ActorSystem;
      this.health = ruleset.health(traits, state);
    }
  };
}

export function itemModel(data: Shape): Model {
  return model(() => ({
    data: fieldOf(data),
    description: new foundry.data.fields.HTMLField({ required: true, initial: "" }),
  }));
}

const TEXT: Shape = { kind: "text", initial: "" };

/** One model serves every ruleset, because Foundry's own buttons make combats of the base type. */
export function combatModel(): Model {
  return model(() => ({
    ruleset: fieldOf(TEXT),
    state: new foundry.data.fields.ObjectField({ nullable: true, initial: null }),
    order: fieldOf({ kind: "list", of: TEXT }),
  }));
}

/** `names` keeps a card readable after its tokens are deleted. */
export function actionModel(): Model {
  return model(() => ({ card: new foundry.data.fields.ObjectField(), names: new foundry.data.fields.ObjectField() }));
}

/** An input that waits for a GM. */
export function requestModel(): Model {
  return model(() => ({ input: new foundry.data.fields.ObjectField() }));
}

/** What is stored, before Active Effects. The types cannot know it, since the schemas are made at run time. */
export function stored(document: Actor): ActorSystem;
export function stored(document: Item): ItemSystem;
export function stored(document: Combat): CombatSystem;
export function stored(document: ChatMessage): Record<string, unknown>;
export function stored(document: { _source: object }): unknown {
  return (document._source as { system: unknown }).system;
}

export function prepared(actor: Actor): ActorSystem {
  return actor.system as unknown as ActorSystem;
}
