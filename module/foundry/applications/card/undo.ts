import type { Card, Id, Verdict } from "../../../core";
import { rule } from "../../bridge/desk";
import { templatePath } from "../../bridge/ids";
import { platform } from "../../bridge/platform";
import { localize, viewerOf, warn } from "../../bridge/viewer";
import { world } from "../../compat";

type Resolution = "rewind" | "overwrite";

async function askGm({ cards, subjects }: NonNullable<Verdict["conflict"]>): Promise<Resolution | undefined> {
  const viewer = viewerOf();
  const later = cards.flatMap((id) => platform.card(id) ?? []).reverse();
  const content = await foundry.applications.handlebars.renderTemplate(templatePath("card/conflict"), {
    later: later.map(({ command, title }) => ({
      by: command.by && viewer.say({ who: command.by }),
      title: viewer.say(title),
    })),
    changed: viewer.say(subjects.map((id) => (id ? { who: id } : localize("FIGHT.conflict.table")))),
  });
  const rewind = {
    action: "rewind",
    label: localize("FIGHT.conflict.rewind", { count: later.length + 1 }),
    default: true,
  };
  const chosen: unknown = await foundry.applications.api.DialogV2.wait({
    window: { title: "FIGHT.conflict.title" },
    position: { width: 420 },
    content,
    buttons: [
      ...(later.length ? [rewind] : []),
      { action: "overwrite", label: "FIGHT.conflict.overwrite" },
      { action: "leave", label: "FIGHT.conflict.leave" },
    ],
  });
  return chosen === "rewind" || chosen === "overwrite" ? chosen : undefined;
}

/** When later play stands in the way, the GM is shown what and chooses. */
export async function undoCard(card: Card, only?: Id, conflicts?: Resolution): Promise<void> {
  const { conflict } = await rule(card, { kind: "undo", only, conflicts });
  if (!conflict) return;
  if (!world().user.isGM) {
    warn(localize("FIGHT.conflict.askGm"));
    return;
  }
  const resolution = await askGm(conflict);
  if (resolution) await undoCard(card, only, resolution);
}
