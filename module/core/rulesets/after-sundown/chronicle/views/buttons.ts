import { say, type Button, type Command } from "../../../../kernel";
import type { Scene } from "../../schema";
import { lots, sellButton } from "../auction";
import { CHRONICLE_MANOEUVRES } from "../manoeuvres";

export function button(command: Command, more: Partial<Button> = {}): Button {
  const { icon, rule } = CHRONICLE_MANOEUVRES.find(({ id }) => id === command.do) ?? {};
  return { label: say(`SUNDOWN.do.${command.do}`), icon, rule, command, ...more };
}

export function chronicleTools(fight: Scene): Button[] {
  return [
    button({ do: "requestTest" }),
    button({ do: "turnSky" }),
    button({ do: "endChapter", targets: [] }),
    ...(fight.shared.deal.length > 0 ? [button({ do: "dealTarot", targets: [] })] : []),
    ...lots(fight).flatMap(({ lot, card }) => (lot.bid > 0 ? sellButton(card) : [])),
  ];
}
