import { applyDelta } from "../../shared/changes";
import { asData, asText, getProperty, randomID, setProperty, type Data } from "../../shared/objects";
import type { Grid, Point } from "../canvas/grid";
import type { Fields } from "../data/containers";
import * as field from "../data/document-fields";
import { ObjectField } from "../data/fields";
import { Hooks } from "../hooks";
import { session } from "../session";
import { Actor, tokenAppearance } from "./actor";
import type { BaseDocument } from "./base";
import { Document, getDocumentClass } from "./document";
import { me, world, type Viewer } from "./registry";
import { narrow } from "../strict";

interface Position extends Point {
  elevation: number;
  width: number;
  height: number;
}

const POSITION = ["x", "y", "elevation", "width", "height"] as const;
export const DEFAULT_LEVEL = "defaultLevel0000";
export const MOVE_MILLISECONDS = 200;

/** The map's object for each token of the viewed scene. */
export const placeables = new Map<TokenDocument, object>();
/** `base` and `own` are the sources last seen. A write replaces them, and only then is the signature compared. */
const synthetics = new WeakMap<TokenDocument, { actor: Actor; signature: string; base: Data; own: Data | null }>();

export class TokenDocument extends Document {
  static override documentName = "Token";
  declare readonly parent: (BaseDocument & { grid: Grid }) | null;
  declare _source: Data & Position;
  declare x: number;
  declare y: number;
  declare elevation: number;
  declare width: number;
  declare height: number;
  declare hidden: boolean;
  declare disposition: number;
  declare displayName: number;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare texture: { src: string | null };

  static override defineSchema(): Fields {
    return {
      ...field.common(),
      ...tokenAppearance(),
      ...field.storedOnly("shape locked sort"),
      level: field.text(DEFAULT_LEVEL),
      actorId: new field.IdField(),
      delta: new ObjectField({ nullable: true, initial: {} }),
      x: field.number(0, { integer: true }),
      y: field.number(0, { integer: true }),
      elevation: field.number(0),
      hidden: field.flag(),
    };
  }

  get baseActor(): Actor | null {
    return world<Actor>("Actor").get(this.actorId) ?? null;
  }

  /** For an unlinked token, one lasting Actor that follows the world actor and the delta. */
  get actor(): Actor | null {
    const base = this.baseActor;
    if (this.actorLink || !base) return base;
    const known = synthetics.get(this);
    if (known?.base === base._source && known.own === this._source) return known.actor;
    const signature = JSON.stringify([base._source, this._source.delta]);
    const seen = { base: base._source, own: this._source };
    if (known?.signature === signature) return Object.assign(known, seen).actor;
    const source = applyDelta(base._source, asData(this._source.delta));
    const actor =
      known?.actor ?? narrow(new (getDocumentClass("Actor"))(source, { parent: this, strict: false }), Actor);
    synthetics.set(this, { actor, signature, ...seen });
    known?.actor._load(source);
    return actor;
  }

  protected override _apply(diff: Data): void {
    super._apply(diff);
    const known = synthetics.get(this);
    if (known) known.own = null;
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  get object(): object | null {
    return placeables.get(this) ?? null;
  }

  get combatant(): Document | null {
    type Fight = { getCombatantsByToken: (token: string) => Document[] } | null;
    const { viewed } = world("Combat") as unknown as { viewed: Fight };
    return viewed?.getCombatantsByToken(this.id)[0] ?? null;
  }

  get inCombat(): boolean {
    return this.combatant !== null;
  }

  override getUserLevel(user: Viewer = me()): number {
    return this.actor?.getUserLevel(user) ?? 0;
  }

  override getEmbeddedDocument(name: string, id: string): BaseDocument | undefined {
    return name === "Actor" && !this.actorLink && this.actorId === id ? (this.actor ?? undefined) : undefined;
  }

  hasStatusEffect(statusId: string): boolean {
    return this.actor?.statuses.has(statusId) ?? false;
  }

  getSize({ width = this.width, height = this.height }: Partial<Position> = {}): { width: number; height: number } {
    const { sizeX = 100, sizeY = 100 } = this.parent?.grid ?? {};
    return { width: width * sizeX, height: height * sizeY };
  }

  getCenterPoint(data: Partial<Position> = {}): Point {
    const { x = this.x, y = this.y, elevation = this.elevation } = data;
    const { width, height } = this.getSize(data);
    return { x: x + width / 2, y: y + height / 2, elevation };
  }

  async move(waypoints: Data | Data[], { method = "api", ...options }: Data = {}): Promise<boolean> {
    const last = [waypoints].flat().at(-1) ?? {};
    const changes = Object.fromEntries(POSITION.map((key) => [key, last[key]]));
    return (
      (await this.update(changes, { ...options, movement: { [this.id]: { method, action: last.action } } })) !==
      undefined
    );
  }

  override async _preUpdate(changes: Data, options: Data, user: Viewer): Promise<unknown> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const at = (data: Data): Position => Object.fromEntries(POSITION.map((key) => [key, data[key]])) as never;
    const [origin, destination] = [at(this._source), at({ ...this._source, ...changes })];
    if (POSITION.every((key) => origin[key] === destination[key])) return undefined;
    const displaced = getProperty(options, `movement.${this.id}.action`) === "displace";
    const ends = [origin, displaced ? origin : destination];
    const measured = this.parent?.grid.measurePath(ends.map((end) => this.getCenterPoint(end)));
    const method = asText(getProperty(options, `movement.${this.id}.method`)) || "api";
    const movement = { id: randomID(), origin, destination, method, passed: { ...measured, waypoints: [destination] } };
    if (Hooks.call("preMoveToken", this, movement, options)) setProperty(options, `_movement.${this.id}`, movement);
    else for (const key of POSITION) Reflect.deleteProperty(changes, key);
    return undefined;
  }

  /** As in Foundry, `x` and `y` trail `_source` while the token is animated. */
  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    const origin = getProperty(options, `_movement.${this.id}.origin`) as Point | undefined;
    if (!origin || options.animate === false || this.parent?.id !== session.viewedSceneId) return;
    [this.x, this.y] = [origin.x, origin.y];
    setTimeout(() => ([this.x, this.y] = [this._source.x, this._source.y]), MOVE_MILLISECONDS);
  }
}
