import { checkRules } from "../../engine/rules/check.ts";
import type { CommandContext } from "../../ui/commands/command.ts";
import { openLines } from "../../ui/terminal/open-lines.ts";
import { Guest, type GuestHooks, isSeated, type SeatedGuest } from "../table/guest.ts";
import type { Memory } from "../table/protocol.ts";
import { friendsText } from "../text/commands.ts";
import { finalEvent, jsonTableView } from "./json-view.ts";
import { NewsQueue, runSession } from "./session.ts";
import { textTableView } from "./view.ts";

export interface TableOptions extends Pick<GuestHooks, "dial" | "remember"> {
  readonly json?: boolean;
  readonly memory: Memory;
  /** Whether the table ends with this process. If so, the caller closes it on a signal. */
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

/** Sits at a table from the console. Gives the guest once they are no longer at it. */
export async function playAtTable(context: CommandContext, options: TableOptions): Promise<Guest> {
  const { language, stdin, output, stop } = context;
  const { json, isHosting = false } = options;
  const news = new NewsQueue();
  const guest = new Guest(options.memory, { ...options, changed: news.add, retryFor });
  // Ctrl-C is a choice to go. After any other signal a guest's seat is kept, and they may come back.
  if (!isHosting) stop.addEventListener("abort", () => (stop.reason === "SIGINT" ? guest.quit() : guest.close()));

  while (!isSeated(guest) && !guest.parting) await news.next();
  if (!isSeated(guest)) {
    if (json) output.print(finalEvent());
    return guest;
  }
  options.onSeated?.(guest);

  const menu = { rules: checkRules(guest.terms.rules), language, first: 1 };
  const isTyped = stdin.isTTY === true;
  const seat = { say: friendsText[language], menu, guest, isHosting, isTyped, oneGame: json || !isTyped };
  const view = json ? jsonTableView(output, menu, guest) : textTableView(context, seat);
  const input = await openLines(context);
  const result = await runSession(seat, news, { menu, view, input, output }).finally(() => {
    input.close();
    guest.quit();
  });
  view.finish(result);
  return guest;
}
