import { findManoeuvre, refuse, Refusal, say, who } from "../kernel";
import { involvedIn, type Card } from "./card";
import { finishWriting, store } from "./commit";
import type { Input, InputOf } from "./input";
import { mayAnswer, mayGive, mayUndo } from "./permissions";
import type { Platform, User, Verdict } from "./ports";
import { settle } from "./settle";
import { answeredTake, checkRevisable, firstTake, questionFor, rulesetNamed, settingOf, turnOf } from "./takes";
import { undo } from "./undo";

/** Takes inputs one at a time. It never waits on a person, and keeps nothing that a reload would lose. */
export class Referee {
  private queue: Promise<unknown> = Promise.resolve();
  /** A quiet action leaves no card by which to know its repeat. */
  private readonly declared = new Set<string>();

  constructor(private readonly platform: Platform) {}

  /** Rejects only if the platform fails; what was saved by then is finished before the next input. */
  submit(input: Input, user: User): Promise<Verdict> {
    return this.between(async () => {
      await this.finishInterrupted();
      try {
        return (await this.take(input, user)) ?? {};
      } catch (thrown) {
        if (thrown instanceof Refusal) return { refusal: thrown.reason };
        throw thrown;
      }
    });
  }

  /** For a referee who has just taken over. */
  recover(): Promise<void> {
    return this.between(() => this.finishInterrupted());
  }

  /** Runs a job in the queue, so that it never sees an action half written. */
  between<T>(job: () => Promise<T>): Promise<T> {
    const result = this.queue.then(job);
    this.queue = result.catch(() => undefined);
    return result;
  }

  private async finishInterrupted(): Promise<void> {
    for (const card of this.platform.cards()) {
      if (!card.writing || card.problem) continue;
      // A write that fails a second time waits for the GM, and play goes on.
      await finishWriting(this.platform, card).catch(() =>
        store(this.platform, { ...card, problem: say("FIGHT.card.stuck") }),
      );
    }
  }

  private async take(input: Input, user: User): Promise<Verdict | undefined> {
    const card = this.platform.card(input.card);
    if (input.kind === "declare") {
      if (!card && !this.declared.has(input.card)) await this.declare(input, user);
      return undefined;
    }
    if (!card) refuse("FIGHT.refusal.noCard");
    if (card.revision !== input.revision) return undefined;
    if (card.writing && input.kind !== "resume") refuse("FIGHT.refusal.halfWritten");
    if (input.kind === "answer") {
      await this.answer(card, input, user);
      return undefined;
    }
    const ownersRight =
      input.kind === "cancel" || (input.kind === "undo" && !input.conflicts && input.only === undefined);
    if (!(ownersRight ? mayUndo(user, card) : user.gm)) refuse("FIGHT.refusal.notYours");
    if (input.kind === "undo") return undo(this.platform, card, input);
    if (input.kind === "cancel") await this.cancel(card);
    else if (card.writing) await finishWriting(this.platform, card, true);
    else await this.rerun(card, input, user);
    return undefined;
  }

  private async declare(input: InputOf<"declare">, user: User): Promise<void> {
    const { card: id, venue, mode, command, dice } = input;
    const ruleset = rulesetNamed(input.ruleset);
    if (!mayGive(user, ruleset, command)) refuse("FIGHT.refusal.notYours");
    // One open action for each character. Bookkeeping, and what the GM does, is held up only by its like.
    const independent = command.by === undefined || findManoeuvre(ruleset, command.do)?.quiet;
    const open = this.platform.cards().find(({ status, command: other }) => {
      return status === "waiting" && other.by === command.by && (!independent || other.do === command.do);
    });
    if (open?.question) refuse("FIGHT.refusal.busy", { action: open.title, who: who(open.question.who) });
    const live = this.platform.snapshot(ruleset, venue, involvedIn(input));
    const card: Card = {
      id,
      ruleset: ruleset.id,
      venue,
      user: user.id,
      mode,
      command,
      title: say(""),
      status: "waiting",
      revision: 0,
      journal: [],
      places: {},
      story: [],
      offers: [],
      patches: [],
    };
    const take = firstTake(this.platform, input, turnOf(ruleset, live));
    await settle(this.platform, card, { ruleset, live, opening: live }, take, { user, dice });
    this.declared.add(id);
  }

  private async answer(card: Card, input: InputOf<"answer">, user: User): Promise<void> {
    if (!mayAnswer(user, questionFor(card, input.offer))) refuse("FIGHT.refusal.notYourQuestion");
    const take = answeredTake(this.platform, card, input);
    const setting = settingOf(this.platform, card);
    checkRevisable(this.platform, card, setting.live);
    try {
      await settle(this.platform, card, setting, take, { user, dice: input.dice });
    } catch (thrown) {
      if (!(thrown instanceof Refusal) || card.status !== "waiting") throw thrown;
      const journal = [...take.journal, ...take.spare];
      await store(this.platform, {
        ...card,
        status: "stale",
        journal,
        question: undefined,
        offers: [],
        problem: thrown.reason,
      });
    }
  }

  /** Plays the action again from the same dice, as it was or as the GM has amended it. */
  private async rerun(card: Card, input: InputOf<"amend"> | InputOf<"resume">, user: User): Promise<void> {
    const amended = input.kind === "amend";
    if (amended ? card.status === "undone" || card.status === "cancelled" : card.status !== "stale") return;
    const command = amended ? input.command : card.command;
    const setting = settingOf(this.platform, card, command);
    checkRevisable(this.platform, card, setting.live);
    const take = { command, journal: [], spare: card.journal };
    await settle(this.platform, { ...card, amended: amended || card.amended }, setting, take, { user, dice: [] });
  }

  private async cancel(card: Card): Promise<void> {
    if (card.status !== "waiting" && card.status !== "stale") return;
    await store(this.platform, {
      ...card,
      status: "cancelled",
      question: undefined,
      offers: [],
      places: {},
      problem: undefined,
    });
  }
}
