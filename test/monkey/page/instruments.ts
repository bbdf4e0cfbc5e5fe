import { seededRandom } from "../seeded-random";

// It runs before the page's own scripts. It seeds the page's dice and ids, and knows when the page has work in hand.

declare const SEED: number;

/** Longer timers are for patience and notifications, and nothing waits for them. */
const SHORT_MS = 500;
const SPEED_UP = 5;

const loads = Number(sessionStorage.loads ?? 0) + 1;
sessionStorage.loads = loads;
Math.random = seededRandom(SEED * 1000 + loads);

const work = new Set<unknown>();
const { setTimeout: later, clearTimeout: forget } = window;
let activity = 0;
let wake: (() => void) | undefined;

function finish(job: unknown) {
  work.delete(job);
  activity += 1;
  if (work.size === 0) wake?.();
}

window.setTimeout = (job, delay = 0, ...rest) => {
  if (delay > SHORT_MS) return later(job, delay, ...rest);
  const timer = later(() => {
    finish(timer);
    job(...rest);
  }, delay / SPEED_UP);
  work.add(timer);
  return timer;
};
window.clearTimeout = (timer) => {
  if (work.has(timer)) finish(timer);
  forget(timer);
};

function watch(owner, name) {
  const original = owner[name];
  owner[name] = function (...args) {
    const result = original.apply(this, args);
    const done = () => finish(result);
    work.add(result);
    result.then(done, done);
    return result;
  };
}
watch(window, "fetch");
watch(Response.prototype, "text");
watch(Response.prototype, "json");
watch(ReadableStreamDefaultReader.prototype, "read");

window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    this.addEventListener("message", ({ data }) => finish(`request ${JSON.parse(data).request}`));
  }

  send(text) {
    const { request } = JSON.parse(text);
    if (request) work.add(`request ${request}`);
    activity += 1;
    super.send(text);
  }
};

/** Waits until nothing is in hand, and gives a number that rises with all that the page does. */
globalThis.whenQuiet = async () => {
  do {
    if (work.size) await new Promise<void>((resolve) => (wake = resolve));
    await new Promise((resolve) => later(resolve, 1));
  } while (work.size);
  return activity;
};
