import { createRandom } from "../random.ts";
import { openSeal, sealOf } from "../seal.ts";
import { type Bracket, drawBracket, type Meeting, meetingsOf, survivorOf } from "./bracket.ts";
import { Duel, type DuelEnding, type DuelRound, type ForfeitReason } from "./duel.ts";
import { type Event, type Fault, likeness, type Terms } from "./messages.ts";

export interface Member {
  readonly drawSeal: string;
  drawKey?: string;
  /** Why they forfeit every duel from now on. */
  out?: ForfeitReason;
}

/** What an event brought about that is worth telling. */
export type News =
  | { readonly kind: "joined" | "left"; readonly player: string; readonly present: number }
  | { readonly kind: "drawn" }
  | ({
      readonly kind: "round";
      readonly duel: Duel;
      readonly round: number;
      readonly wins: readonly [number, number];
      readonly points: readonly [number, number];
    } & DuelRound)
  | ({ readonly kind: "duel"; readonly duel: Duel } & DuelEnding);

/** News when the event was taken. "repeat" is an event that has been taken before, and changes nothing. */
export type Verdict = News[] | "repeat" | Fault;

/**
 * A shared game as a state machine over its log, with no clock, chance or network.
 * The host and every player run one each, so that nobody takes anyone's word for a result.
 */
export class Table {
  readonly terms: Terms;
  readonly log: Event[] = [];
  /** In order of arrival, so the host is first. */
  readonly members = new Map<string, Member>();
  phase: "lobby" | "draw" | "duels" | "over" = "lobby";
  bracket: Bracket | undefined;
  meetings: readonly Meeting[] = [];
  #walkedOut: string | undefined;

  constructor(terms: Terms) {
    this.terms = terms;
  }

  /** Once over: the winner or the loser, as the terms say, or null when everyone forfeited. */
  get result(): string | null {
    return this.#walkedOut ?? (this.bracket && survivorOf(this.bracket)) ?? null;
  }

  /** The same for two players exactly when they were told the same game. 80 bits, so that a host can't forge a match. */
  get fingerprint(): string {
    const sorted = (entry: object) => Object.entries(entry).sort(([a], [b]) => (a < b ? -1 : 1));
    return sealOf(JSON.stringify([this.terms, ...this.log].map(sorted)))
      .slice(0, 20)
      .replace(/.{4}(?!$)/g, "$& ");
  }

  get duelsInPlay(): Duel[] {
    return this.meetings.flatMap(({ duel }) => (duel && !duel.ending ? duel : []));
  }

  /** The first to join. */
  get host(): string | undefined {
    const [first] = this.log;
    return first?.type === "join" ? first.player : undefined;
  }

  /** Those whose share of the draw is still to come. */
  get awaitedForDraw(): string[] {
    return [...this.members].filter(([, { drawKey, out }]) => drawKey === undefined && !out).map(([player]) => player);
  }

  /** False once one of their duels has ended without sending them on. */
  isInRunning(player: string): boolean {
    return !this.meetings.some(
      ({ duel }) => duel?.ending && duel.players.includes(player) && duel.ending.goesOn !== player,
    );
  }

  isTaken(name: string): boolean {
    return [...this.members.keys()].some((member) => likeness(member) === likeness(name));
  }

  apply(event: Event): Verdict {
    const verdict = this.phase === "over" ? "wrong-round" : this.#take(event);
    if (typeof verdict !== "string") this.log.push(event);
    return verdict;
  }

  #take(event: Event): Verdict {
    if (event.type === "join") return this.#join(event.player, event.seal);
    if (event.type === "timeout") return this.#timeOut(event.duel, event.round);
    if (event.type === "draw-timeout") return this.phase === "draw" ? this.#draw() : "wrong-round";
    const member = this.members.get(event.player);
    if (!member) return "bad-seat";
    if (event.type === "leave") return this.#leave(event.player, member);
    if (event.type === "draw-key") return this.#takeDrawKey(member, event.key);

    const duel = this.meetings[event.duel]?.duel;
    const seat = duel?.seatOf(event.player);
    if (!duel || seat === undefined || duel.ending || duel.round !== event.round) return "wrong-round";
    const seal = duel.seals[seat];
    if (event.type === "seal") {
      if (seal) return seal === event.seal ? "repeat" : "second-pick";
      // Echoing the opponent would force a tie. Any other seal is just a pick, which still needs its key.
      if (duel.seals.includes(event.seal)) return this.#forfeit(duel, [event.player], "copied-seal");
      duel.seals[seat] = event.seal;
      return [];
    }
    if (!seal || duel.step !== "reveal") return "early-key";
    if (duel.signs[seat]) return "repeat";
    const sign = openSeal(this.terms.rules, seal, event.key);
    if (!sign) return this.#forfeit(duel, [event.player], "bad-key");
    const round = duel.reveal(seat, sign);
    return round
      ? [
          { kind: "round", duel, round: event.round, wins: [...duel.wins], points: [...duel.points], ...round },
          ...this.#after(duel),
        ]
      : [];
  }

  #join(player: string, drawSeal: string): Verdict {
    if (this.phase !== "lobby" || this.isTaken(player)) return "bad-seat";
    this.members.set(player, { drawSeal });
    if (this.members.size === this.terms.players) this.phase = "draw";
    return [{ kind: "joined", player, present: this.members.size }];
  }

  #leave(player: string, member: Member): Verdict {
    if (member.out) return "repeat";
    member.out = "left";
    if (this.phase === "lobby") this.members.delete(player);
    const duel = this.duelsInPlay.find(({ players }) => players.includes(player));
    const consequences = duel ? this.#forfeit(duel, [player], "left") : this.#drawIfReady();
    // One who leaves before they are safe would lose every duel to come. Saying so now binds a departing host too.
    if (this.terms.pick === "loser" && this.phase !== "lobby" && this.isInRunning(player)) {
      this.#walkedOut = player;
      this.phase = "over";
    }
    return [{ kind: "left", player, present: this.members.size }, ...consequences];
  }

  #takeDrawKey(member: Member, key: string): Verdict {
    if (this.phase === "lobby") return "early-key";
    if (member.drawKey !== undefined || member.out) return "repeat";
    if (sealOf(key) === member.drawSeal) member.drawKey = key;
    else member.out = "bad-key";
    return this.#drawIfReady();
  }

  #drawIfReady(): News[] {
    return this.phase === "draw" && this.awaitedForDraw.length === 0 ? this.#draw() : [];
  }

  /** Withholding a key changes the draw, so it costs every duel and not only the first. */
  #draw(): News[] {
    const members = [...this.members.values()];
    for (const member of members) if (member.drawKey === undefined) member.out ??= "timeout";
    this.bracket = drawBracket(
      [...this.members.keys()],
      createRandom(JSON.stringify(members.map(({ drawKey }) => drawKey))),
    );
    this.meetings = meetingsOf(this.bracket);
    this.phase = "duels";
    return [{ kind: "drawn" }, ...this.#startDuels()];
  }

  #timeOut(id: number, round: number): Verdict {
    const duel = this.meetings[id]?.duel;
    return duel && !duel.ending && duel.round === round
      ? this.#forfeit(duel, duel.awaited(), "timeout")
      : "wrong-round";
  }

  #forfeit(duel: Duel, players: readonly string[], reason: ForfeitReason): News[] {
    duel.forfeit(players.map((player) => ({ player, reason })));
    return this.#after(duel);
  }

  #after(duel: Duel): News[] {
    return duel.ending ? [{ kind: "duel", duel, ...duel.ending }, ...this.#startDuels()] : [];
  }

  /** Starts every duel whose players are known. One with a player who is out ends at once. */
  #startDuels(): News[] {
    const news: News[] = [];
    for (const meeting of this.meetings) {
      const [first, second] = meeting.duel ? [] : meeting.sides.map(survivorOf);
      if (!first || !second) continue;
      const duel = new Duel(meeting.id, [first, second], this.terms);
      meeting.duel = duel;
      const forfeits = duel.players.flatMap((player) => {
        const reason = this.members.get(player)?.out;
        return reason ? { player, reason } : [];
      });
      if (forfeits.length > 0) duel.forfeit(forfeits);
      if (duel.ending) news.push({ kind: "duel", duel, ...duel.ending });
    }
    if (this.bracket && survivorOf(this.bracket) !== undefined) this.phase = "over";
    return news;
  }
}
