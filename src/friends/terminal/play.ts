import type { Language } from "../../engine/language/languages.ts";
import type { Input } from "../../ui/node/lines.ts";
import type { Streams } from "../../ui/terminal/display.ts";
import { wrap } from "../../ui/terminal/layout.ts";
import { openLines } from "../../ui/terminal/open-lines.ts";
import { ask, moveQuestion } from "../../ui/terminal/prompt.ts";
import { Guest, type GuestHooks } from "../table/guest.ts";
import type { Memory } from "../table/memory.ts";
import { isSeated, type SeatedGuest } from "../table/status.ts";
import { friendsText } from "../text/commands.ts";
import { finalEvent, jsonTableView } from "./json-view.ts";
import { NewsQueue } from "./news-queue.ts";
import { TableSession } from "./session.ts";
import { textTableView } from "./view.ts";

export interface TableOptions extends Pick<GuestHooks, "dial" | "remember"> {
  readonly language: Language;
  readonly json: boolean;
  readonly memory: Memory;
  readonly isHosting?: boolean;
  /** Called once they have been let in, before anything is shown. */
  onSeated?(guest: SeatedGuest): void;
}

/** A refused connection nearly always means that the host has stopped. Silence may be a laptop that will open again. */
function retryFor({ terms }: Guest, wasRefused: boolean): number {
  if (!terms) return 0;
  const threeMoves = 3 * 1000 * terms.timeout;
  return wasRefused ? Math.min(threeMoves, 30_000) : Math.max(threeMoves, 600_000);
}

/** Sits at a table from the console. Gives the guest once it has parted. */
export async function playAtTable(streams: Streams, options: TableOptions): Promise<Guest> {
  const { stdin, output, display, stop } = streams;
  const { language, json, isHosting = false } = options;
  const say = friendsText[language];
  const news = new NewsQueue();
  const guest = new Guest(options.memory, { ...options, changed: news.add, retryFor });
  // Ctrl-C is a choice to go. After any other signal a guest's seat is kept, and they may come back.
  stop.addEventListener("abort", () => (stop.reason === "SIGINT" || isHosting ? guest.quit() : guest.close()));

  if (guest.isClaiming && !json) output.print(...wrap(say.table.claiming, display.columns));
  while (!isSeated(guest) && !guest.parting) await news.next();
  if (!isSeated(guest)) {
    if (json) output.print(finalEvent(undefined, undefined));
    return guest;
  }
  options.onSeated?.(guest);

  const menu = { rules: guest.terms.rules, language, first: 1 };
  const isTyped = stdin.isTTY === true;
  const oneGame = json || !isTyped;
  const view = json
    ? jsonTableView(output, menu, guest)
    : textTableView(streams, { say, menu, guest, oneGame, isHosting });
  const input = await openLines(streams);
  const askMove = (moves: Input, withdrawn: AbortSignal) =>
    ask({ menu, view, input: moves, output }, moveQuestion(menu, view.ask), withdrawn);
  const session = new TableSession({ say, guest, news, view, input, isTyped, oneGame, isHosting, askMove });
  try {
    await session.run();
  } finally {
    input.close();
    guest.quit();
  }
  view.finish(session.finished);
  return guest;
}
