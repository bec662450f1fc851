import { createRandom } from "../random.ts";
import { openSeal, sealOf } from "../seal.ts";
import { type Bracket, drawBracket, type Meeting, meetingsOf, survivorOf } from "./bracket.ts";
import { Duel, type DuelEnding, type DuelForfeit, type DuelRound, type ForfeitReason } from "./duel.ts";
import { type Fault, type GameEvent, likeness, type Terms } from "./messages.ts";

interface Member {
  readonly drawSeal: string;
  drawKey?: string;
  /** Why they forfeit every duel from now on. */
  out?: ForfeitReason;
}

export type RoundNews = DuelRound & { readonly kind: "round"; readonly duel: Duel };

/** What an event brought about that is worth telling. */
export type GameNews =
  | { readonly kind: "drawn" | "over"; readonly game: Knockout }
  | { readonly kind: "resigned" | "reseated"; readonly player: string }
  | RoundNews
  | ({ readonly kind: "duel"; readonly duel: Duel } & DuelEnding);

/** News when the event was taken. "repeat" is an event that has been taken before, and changes nothing. */
export type Verdict = GameNews[] | "repeat" | Fault;

/**
 * One game at a table, as a state machine over its log, with no clock, chance or network.
 * The host and every guest run one each, so that nobody takes anyone's word for a result.
 */
export class Knockout {
  readonly terms: Terms;
  /** Among the table's games, from 1. */
  readonly number: number;
  readonly log: GameEvent[] = [];
  readonly members = new Map<string, Member>();
  phase: "draw" | "duels" | "over" = "draw";
  bracket: Bracket | undefined;
  meetings: readonly Meeting[] = [];
  /** Each player's latest duel. */
  readonly #duels = new Map<string, Duel>();
  #walkedOut: string | undefined;

  constructor(terms: Terms, number: number) {
    this.terms = terms;
    this.number = number;
  }

  /** Once over: the winner or the loser, as the terms say, or null when everyone forfeited. */
  get result(): string | null {
    return this.#walkedOut ?? (this.bracket && survivorOf(this.bracket)) ?? null;
  }

  /** Once over: the forfeits that settled the result in place of a last duel played out. */
  get decidingForfeits(): readonly DuelForfeit[] {
    if (this.#walkedOut) return [{ player: this.#walkedOut, reason: "left" }];
    const within = (part: Bracket): readonly DuelForfeit[] =>
      typeof part === "string"
        ? []
        : (part.duel?.ending?.forfeits ?? part.sides.filter((side) => !survivorOf(side)).flatMap(within));
    return this.bracket ? within(this.bracket) : [];
  }

  /** The same for two players exactly when they were told the same game. 80 bits, so that a host can't forge a match. */
  get fingerprint(): string {
    const sorted = (entry: object) => Object.entries(entry).sort(([a], [b]) => (a < b ? -1 : 1));
    return sealOf(JSON.stringify([this.terms, ...this.log].map(sorted)))
      .slice(0, 20)
      .replace(/.{4}(?!$)/g, "$& ");
  }

  get duelsInPlay(): Duel[] {
    return this.phase === "over" ? [] : this.meetings.flatMap(({ duel }) => (duel && !duel.ending ? duel : []));
  }

  /** Those whose share of the draw is still to come. */
  get awaitedForDraw(): string[] {
    return [...this.members].filter(([, { drawKey, out }]) => drawKey === undefined && !out).map(([player]) => player);
  }

  lastDuelOf(player: string): Duel | undefined {
    return this.#duels.get(player);
  }

  /** The duel that the player is in now. */
  duelOf(player: string): Duel | undefined {
    const duel = this.#duels.get(player);
    return duel?.ending || this.phase === "over" ? undefined : duel;
  }

  /** Whether they are a player, and none of their duels has ended without sending them on. */
  isInRunning(player: string): boolean {
    const ending = this.#duels.get(player)?.ending;
    return this.members.has(player) && (!ending || ending.goesOn === player);
  }

  /** Whether they ran out of time in a duel, and will forfeit the next at once unless they say that they are back. */
  mayComeBack(player: string): boolean {
    const member = this.members.get(player);
    return (
      this.phase === "duels" && member?.out === "timeout" && member.drawKey !== undefined && this.isInRunning(player)
    );
  }

  apply(event: GameEvent): Verdict {
    const verdict = this.phase === "over" ? "wrong-round" : this.#take(event);
    if (typeof verdict === "string") return verdict;
    this.log.push(event);
    return this.phase === "over" ? [...verdict, { kind: "over", game: this }] : verdict;
  }

  #take(event: GameEvent): Verdict {
    if ((event.type === "begin") !== (this.log.length === 0)) return "wrong-round";
    if (event.type === "begin") return this.#begin(event.players);
    if (event.type === "timeout") return this.#timeOut(event.duel, event.round);
    if (event.type === "draw-timeout") return this.phase === "draw" ? this.#draw() : "wrong-round";
    const member = this.members.get(event.player);
    if (!member) return "bad-seat";
    if (event.type === "seal" || event.type === "key") return this.#play(event);
    if (event.type === "draw-key") return this.#takeDrawKey(member, event.key);
    if (event.type === "leave") return this.#leave(event.player, member);
    if (event.type === "reseat") return this.#reseat(event.player);
    if (!this.mayComeBack(event.player)) return "repeat";
    member.out = undefined;
    return [];
  }

  #begin(players: readonly { name: string; seal: string }[]): Verdict {
    if (new Set(players.map(({ name }) => likeness(name))).size < players.length) return "bad-seat";
    for (const { name, seal } of players) this.members.set(name, { drawSeal: seal });
    return [];
  }

  #play(event: GameEvent & { type: "seal" | "key" }): Verdict {
    const duel = this.duelOf(event.player);
    if (duel?.id !== event.duel || duel.round !== event.round) return "wrong-round";
    const seat = duel.seatOf(event.player);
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
    return round ? [{ kind: "round", duel, ...round }, ...this.#after(duel)] : [];
  }

  /** The new browser lacks the old one's key. Its pick can be made again only while no key may have been sent. */
  #reseat(player: string): Verdict {
    const duel = this.duelOf(player);
    if (duel?.step === "pick") duel.seals[duel.seatOf(player)] = undefined;
    return [{ kind: "reseated", player }];
  }

  #leave(player: string, member: Member): Verdict {
    if (member.out === "left") return "repeat";
    member.out = "left";
    const duel = this.duelOf(player);
    const consequences = duel ? this.#forfeit(duel, [player], "left") : this.#drawIfReady();
    // One who leaves before they are safe would lose every duel to come. Saying so now binds a departing host too.
    if (this.terms.pick === "loser" && this.isInRunning(player)) {
      this.#walkedOut = player;
      this.phase = "over";
    }
    return [{ kind: "resigned", player }, ...consequences];
  }

  #takeDrawKey(member: Member, key: string): Verdict {
    if (member.drawKey !== undefined || member.out) return "repeat";
    if (sealOf(key) === member.drawSeal) member.drawKey = key;
    else member.out = "bad-key";
    return this.#drawIfReady();
  }

  #drawIfReady(): GameNews[] {
    return this.phase === "draw" && this.awaitedForDraw.length === 0 ? this.#draw() : [];
  }

  /** Withholding a key changes the draw, so it costs every duel and not only the first. */
  #draw(): GameNews[] {
    const members = [...this.members.values()];
    for (const member of members) if (member.drawKey === undefined) member.out ??= "timeout";
    const random = createRandom(JSON.stringify(members.map(({ drawKey }) => drawKey)));
    this.bracket = drawBracket([...this.members.keys()], random);
    this.meetings = meetingsOf(this.bracket);
    this.phase = "duels";
    return [{ kind: "drawn", game: this }, ...this.#startDuels()];
  }

  /** Whoever runs out of time stays out until they say otherwise, so that nobody waits for them twice. */
  #timeOut(id: number, round: number): Verdict {
    const duel = this.meetings[id]?.duel;
    if (!duel || duel.ending || duel.round !== round) return "wrong-round";
    const late = duel.awaited();
    for (const [player, member] of this.members) if (late.includes(player)) member.out = "timeout";
    return this.#forfeit(duel, late, "timeout");
  }

  #forfeit(duel: Duel, players: readonly string[], reason: ForfeitReason): GameNews[] {
    duel.forfeit(players.map((player) => ({ player, reason })));
    return this.#after(duel);
  }

  #after(duel: Duel): GameNews[] {
    return duel.ending ? [{ kind: "duel", duel, ...duel.ending }, ...this.#startDuels()] : [];
  }

  /** Starts every duel whose players are known. One with a player who is out ends at once. */
  #startDuels(): GameNews[] {
    const news: GameNews[] = [];
    for (const meeting of this.meetings) {
      const [first, second] = meeting.duel ? [] : meeting.sides.map(survivorOf);
      if (!first || !second) continue;
      const duel = new Duel(meeting.id, [first, second], this.terms);
      meeting.duel = duel;
      this.#duels.set(first, duel).set(second, duel);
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
