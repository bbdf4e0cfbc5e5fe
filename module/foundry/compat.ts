// What v14 has and the v13 types lack. Every version-sensitive call goes through here.

interface V14Foundry {
  data: { operators: { ForcedReplacement: { create(value: unknown): unknown; get(value: unknown): unknown } } };
}

/** Objects merge on update; this one takes the old one's place. */
export function replacing(value: unknown): unknown {
  return (foundry as unknown as V14Foundry).data.operators.ForcedReplacement.create(value);
}

/** The value in an update, whether or not it was sent as a replacement. */
export function unwrapped(value: unknown): unknown {
  return (foundry as unknown as V14Foundry).data.operators.ForcedReplacement.get(value);
}

interface AnySettings {
  register(scope: string, key: string, config: object): void;
  get(scope: string, key: string): unknown;
  set(scope: string, key: string, value: unknown): Promise<unknown>;
}

/** Our settings come from the rulesets' schemas, so their keys cannot be declared to the types. */
export function settings(): AnySettings {
  return game.settings as unknown as AnySettings;
}

/** `public`, `gm`, `blind`, `self` or `ic`. */
export function messageMode(): string {
  return String(settings().get("core", "messageMode"));
}

export interface StatusEffect {
  id: string;
  name: string;
  img: string;
  hud: false | { actorTypes: string[] };
  flags?: object;
}

export interface EffectChange {
  key: string;
  type: string;
  value: unknown;
}

/** Under `system` since v14. A module's type of effect may have none. */
export function changesOf(effect: ActiveEffect): EffectChange[] {
  return (effect.system as { changes?: EffectChange[] }).changes ?? [];
}

export interface AppWindow {
  render(options: { force: true }): Promise<unknown>;
}

interface V14Window {
  window: { windowId?: string };
  parent: V14Window | null;
  renderChild(child: AppWindow): Promise<unknown>;
}

/** Opens a window in the same browser window as `opener`. A child closes with its parent, so it is one only if need be. */
export async function renderBeside(opener: object | undefined, child: AppWindow): Promise<void> {
  const parent = (opener as V14Window | undefined)?.parent ?? (opener as V14Window | undefined);
  await (parent?.window.windowId ? parent.renderChild(child) : child.render({ force: true }));
}

/** Keyed by id since v14. */
export function statusEffects(): Record<string, StatusEffect | undefined> {
  return CONFIG.statusEffects as unknown as Record<string, StatusEffect | undefined>;
}

export interface TokenPosition {
  x: number;
  y: number;
  elevation: number;
  width: number;
  height: number;
}

export interface Movement {
  origin: TokenPosition;
  destination: TokenPosition;
  method: string;
  passed: { distance: number };
}

interface AnyHooks {
  on(name: string, listener: (...args: never[]) => unknown): number;
  call(name: string, ...args: unknown[]): boolean;
  callAll(name: string, ...args: unknown[]): boolean;
}

/** For our own hooks, and those whose arguments the types do not know. */
export function hooks(): AnyHooks {
  return (globalThis as unknown as { Hooks: AnyHooks }).Hooks;
}

/** The game, for code that runs only after `setup`. */
export function world(): ReadyGame {
  return (globalThis as unknown as { game: ReadyGame }).game;
}

interface ChatCommand {
  rgx: RegExp;
  /** False posts nothing. */
  fn(command: string, match: RegExpMatchArray): false | undefined;
}

export function chatCommands(): Record<string, ChatCommand> {
  const { ChatLog } = foundry.applications.sidebar.tabs;
  return (ChatLog as unknown as { CHAT_COMMANDS: Record<string, ChatCommand> }).CHAT_COMMANDS;
}

interface Enricher {
  id: string;
  pattern: RegExp;
  enricher(match: RegExpMatchArray): Promise<HTMLElement>;
  onRender(element: HTMLElement): void;
}

export function enrichers(): Enricher[] {
  return CONFIG.TextEditor.enrichers as unknown as Enricher[];
}
