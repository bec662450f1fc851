import { readAnswer, signOfName } from "../../engine/language/answer.ts";
import type { Departure } from "../../engine/match.ts";
import type { Sign } from "../../engine/rules/rules.ts";
import type { Input, Typed } from "../../ui/node/lines.ts";
import type { Knockout } from "../table/knockout.ts";
import type { News } from "../table/news.ts";
import { lobbyOf, type SeatedGuest } from "../table/status.ts";
import { countdown, describeTrouble } from "../table/wording.ts";
import type { FriendsText } from "../text/commands.ts";
import { readTableCommand, runTableCommand, type TableCommand } from "./commands.ts";
import type { NewsQueue } from "./news-queue.ts";
import type { TableView } from "./view.ts";

/** A warning is given as the time left passes each of these, in seconds. */
const warnings = [30, 10, 5];
/** The most piped moves that are read early, in case a command such as "start" comes after them. */
const maxMovesAhead = 1000;

interface TableSessionOptions {
  readonly say: FriendsText;
  readonly guest: SeatedGuest;
  readonly news: NewsQueue;
  readonly view: TableView;
  readonly input: Input;
  readonly isTyped: boolean;
  /** Whether to go once a game has ended, as a program would want. */
  readonly oneGame: boolean;
  /** Whether the table ends with this process. */
  readonly isHosting: boolean;
  askMove(input: Input, withdrawn: AbortSignal): Promise<Sign | Departure>;
}

/** One guest's time at a table, at the console: it tells the news, asks for moves and takes commands. */
export class TableSession {
  /** The last game whose end was told. */
  finished: Knockout | undefined;
  readonly #options: TableSessionOptions;
  readonly #movesAhead: Typed[] = [];
  #inputEnded = false;
  #startWanted = false;
  #sawPlay = false;

  constructor(options: TableSessionOptions) {
    this.#options = options;
  }

  /** Ends when the guest has parted or, with `oneGame`, when a game has ended. */
  async run(): Promise<void> {
    const { guest, news, view, oneGame } = this.#options;
    const ticker = setInterval(news.add, 250);
    try {
      for (;;) {
        // News waits while a prompt is open, so that it never lands in the middle of what is being typed.
        for (const item of news.untold.splice(0)) {
          this.#tell(item);
          if (oneGame && this.finished) return;
        }
        const lobby = lobbyOf(guest);
        this.#sawPlay ||= !lobby.isBetweenGames;
        if (guest.parting || (this.#inputEnded && this.finished && lobby.isBetweenGames)) return;
        if (this.#startWanted && lobby.mayStart) guest.ask({ type: "start" });
        if (lobby.mayStart || !lobby.isBetweenGames) this.#startWanted = false;
        view.caughtUp(this.#notice());
        await (guest.mustPick ? this.#takeTurn() : this.#idle());
      }
    } finally {
      clearInterval(ticker);
    }
  }

  #tell(news: News): void {
    const { guest, view, oneGame } = this.#options;
    if (news.kind === "over") {
      // A program that arrives between games has come for the next one.
      if (oneGame && !this.#sawPlay && !guest.player) return;
      this.finished = news.game;
    }
    view.news(news);
  }

  /** Anything so urgent that it interrupts a prompt. Empty when there is nothing. */
  #notice(): string {
    const { say, guest } = this.#options;
    const { game, name, terms, secondsLeft } = guest;
    if (guest.lostAt) return describeTrouble(say, guest);
    const warning = warnings.findLast((seconds) => secondsLeft <= seconds && seconds < terms.timeout);
    if (warning && !(guest.mustPick && this.#options.view.showClock)) return countdown(say, guest, warning);
    if (game?.mayComeBack(name)) return `${say.table.mayComeBack} ${say.console.pressEnter}`;
    const [claim] = lobbyOf(guest).claims;
    return claim ? say.console.howToAllow(claim) : "";
  }

  async #takeTurn(): Promise<void> {
    const { say, guest, news, view } = this.#options;
    const duelNow = () => guest.game?.duelOf(guest.name);
    const duel = duelNow();
    const notice = this.#notice();
    // The prompt is withdrawn as soon as the turn has passed, or there is a new notice to show.
    const overtaken = news.whileTrue(() => {
      const { secondsLeft, mustPick } = guest;
      if (mustPick && secondsLeft <= Math.max(...warnings)) view.showClock?.(countdown(say, guest, secondsLeft));
      return mustPick && duelNow() === duel && this.#notice() === notice;
    });
    const moves: Input = { next: (withdrawn) => this.#nextMove(withdrawn), close() {} };
    const move = await this.#options.askMove(moves, overtaken);
    if (overtaken.aborted) return;
    if (typeof move === "object") guest.resign();
    else guest.pick(move);
  }

  /** A command given at the prompt is carried out, and the prompt waits on. */
  async #nextMove(withdrawn?: AbortSignal): Promise<Typed | undefined> {
    for (;;) {
      const typed = this.#movesAhead.shift() ?? (await this.#options.input.next(withdrawn));
      const command = typed && this.#commandIn(typed);
      if (!command) return typed;
      this.#runCommand(command);
      this.#options.view.ask();
    }
  }

  /** A sign's name is never a command. */
  #commandIn({ text }: Typed): TableCommand | undefined {
    return signOfName(text, this.#options.guest.terms.rules) ? undefined : readTableCommand(text);
  }

  /** Waits for a change, while it isn't the guest's move. Piped moves are kept for later, and typed ones are refused. */
  async #idle(): Promise<void> {
    const { guest, news, input, isTyped } = this.#options;
    const readsAhead = lobbyOf(guest).isOpener && this.#movesAhead.length < maxMovesAhead;
    if (this.#inputEnded || !(isTyped || readsAhead)) return news.next();
    const changed = news.untilChange();
    const typed = await input.next(changed);
    if (!typed) {
      this.#inputEnded = !changed.aborted;
      return;
    }
    const command = this.#commandIn(typed);
    if (command) this.#runCommand(command);
    else if (isTyped) this.#answer(typed.text);
    else this.#movesAhead.push(typed);
  }

  #runCommand(command: TableCommand): void {
    const { say, guest, view, isTyped } = this.#options;
    // From a pipe, "start" waits its turn as a move does.
    if (command.kind === "start" && !isTyped) this.#startWanted = true;
    else view.note(runTableCommand(say, guest, command) ?? "");
  }

  /** Acts on a line typed while no move is wanted. */
  #answer(text: string): void {
    const { say, guest, view, isHosting } = this.#options;
    const { kind } = readAnswer(text, { rules: guest.terms.rules });
    const { isBetweenGames } = lobbyOf(guest);
    const isRematch = isBetweenGames && guest.game !== undefined;
    if (kind === "no" && isHosting && isRematch) {
      guest.ask({ type: "watch" });
      view.note(say.console.stillOpen);
    } else if (kind === "quit" && isHosting && !isBetweenGames) {
      guest.resign();
      view.note(say.console.stillHosting);
    } else if (kind === "quit" || (kind === "no" && isRematch)) guest.quit();
    else if (guest.game?.mayComeBack(guest.name)) guest.ask({ type: "back" });
    else if (kind === "yes" && isBetweenGames) guest.ask({ type: "ready", ready: true });
    else if (kind === "help") view.help();
    else if (text.trim()) view.note(say.console.notNow);
  }
}
