import { fingerprintOf } from "../../engine/crypto.ts";
import { createRandom } from "../../engine/random.ts";
import { openSeal, sealOf } from "../../engine/seal.ts";
import { nameKey } from "../names.ts";
import {
  type Bracket,
  drawBracket,
  isDecided,
  type Pairing,
  pairingsOf,
  survivorOf,
  unfinishedDuels,
} from "./bracket.ts";
import { Duel, type DuelEnding, type DuelForfeit, type DuelRound, type ForfeitReason } from "./duel.ts";
import type { EventFault, GameEvent, Terms } from "./messages.ts";

interface PlayerState {
  readonly drawSeal: string;
  drawKey?: string;
  /** Why they forfeit every duel from now on. */
  forfeitReason?: ForfeitReason;
  forfeitCause?: DuelForfeit["cause"];
}

export type RoundNews = DuelRound & { readonly kind: "round"; readonly duel: Duel };

/** What an event brought about that is worth telling. */
export type GameNews =
  | { readonly kind: "drawn" | "over"; readonly game: Knockout }
  | { readonly kind: "resigned" | "reseated"; readonly name: string }
  | RoundNews
  | ({ readonly kind: "duel"; readonly duel: Duel } & DuelEnding);

/** The news that an event brought, or why it changed nothing: it repeats an earlier one, or it is at fault. */
export type EventResult = GameNews[] | "repeat" | EventFault;

/**
 * One game at a table, as a state machine over its log, with no clock, chance or network.
 * The host and every guest run one each, so that nobody takes anyone's word for a result.
 */
export class Knockout {
  readonly terms: Terms;
  /** Among the table's games, from 1. */
  readonly number: number;
  readonly log: GameEvent[] = [];
  readonly players = new Map<string, PlayerState>();
  phase: "draw" | "duels" | "over" = "draw";
  bracket: Bracket | undefined;
  pairings: readonly Pairing[] = [];
  /** Each player's latest duel. */
  readonly #duels = new Map<string, Duel>();
  /** Where a loser is wanted: the player who left before they were safe, and so is the loser. */
  #walkedOut: string | undefined;

  constructor(terms: Terms, number: number) {
    this.terms = terms;
    this.number = number;
  }

  get inPlay(): boolean {
    return this.phase !== "over";
  }

  /** Once over: the winner or the loser, as the terms say, or null when everyone forfeited. */
  get result(): string | null {
    return this.#walkedOut ?? (this.bracket && survivorOf(this.bracket)) ?? null;
  }

  /** Once over: the forfeits that settled the result in place of a last duel played out. */
  get decidingForfeits(): readonly DuelForfeit[] {
    if (this.#walkedOut) return [{ player: this.#walkedOut, reason: "left" }];
    return this.bracket ? forfeitsThatSettled(this.bracket) : [];
  }

  /** The same for two players exactly when they were told the same game. */
  get fingerprint(): string {
    const sortedEntries = (object: object) =>
      Object.entries(object)
        .filter(([, value]) => value !== undefined)
        .sort(([a], [b]) => (a < b ? -1 : 1));
    return fingerprintOf(JSON.stringify([this.terms, ...this.log].map(sortedEntries)));
  }

  /** The seats that were given back by someone whom the player has met in a duel. */
  get givenByOpponent(): { player: string; by: string }[] {
    const haveMet = (a: string, b: string) =>
      this.pairings.some(({ duel }) => duel?.players.includes(a) && duel.opponentOf(a) === b);
    const reseats = this.log.filter((event) => event.type === "reseat");
    return reseats.filter(({ player, by }) => haveMet(player, by)).map(({ player, by }) => ({ player, by }));
  }

  get duelsInPlay(): Duel[] {
    return this.inPlay ? unfinishedDuels(this.pairings) : [];
  }

  /** The players who have yet to reveal their keys to the draw. */
  get awaitedForDraw(): string[] {
    return [...this.players]
      .filter(([, { drawKey, forfeitReason }]) => drawKey === undefined && !forfeitReason)
      .map(([player]) => player);
  }

  lastDuelOf(player: string): Duel | undefined {
    return this.#duels.get(player);
  }

  /** The duel that the player is in now. */
  duelOf(player: string): Duel | undefined {
    const duel = this.#duels.get(player);
    return duel?.ending || this.phase === "over" ? undefined : duel;
  }

  /** Whether they are a player who has gone on from every duel that they have finished. */
  isInRunning(player: string): boolean {
    const ending = this.#duels.get(player)?.ending;
    return this.players.has(player) && (!ending || ending.goesOn === player);
  }

  /** Whether they ran out of time in a duel, and will forfeit the next at once unless they say that they are back. */
  mayComeBack(player: string): boolean {
    const state = this.players.get(player);
    return (
      this.phase === "duels" &&
      state?.forfeitReason === "timeout" &&
      state.drawKey !== undefined &&
      this.isInRunning(player)
    );
  }

  /** Adds the event to the log, unless it is a repeat or at fault. */
  apply(event: GameEvent): EventResult {
    const result = this.phase === "over" ? "wrong-round" : this.#take(event);
    if (typeof result === "string") return result;
    this.log.push(event);
    return this.phase === "over" ? [...result, { kind: "over", game: this }] : result;
  }

  #take(event: GameEvent): EventResult {
    const hasBegun = this.log.length > 0;
    if (event.type === "begin") return hasBegun ? "wrong-round" : this.#begin(event.players);
    if (!hasBegun) return "wrong-round";
    if (event.type === "timeout") return this.#timeOut(event);
    if (event.type === "draw-timeout") return this.phase === "draw" ? this.#draw() : "wrong-round";
    const state = this.players.get(event.player);
    if (!state) return "bad-seat";
    if (event.type === "seal" || event.type === "key") return this.#play(event);
    if (event.type === "draw-key") return this.#takeDrawKey(state, event.key);
    if (event.type === "leave") return this.#leave(event.player, state);
    if (event.type === "reseat") return this.#reseat(event, state);
    return this.#comeBack(event.player, state);
  }

  #comeBack(player: string, state: PlayerState): EventResult {
    if (!this.mayComeBack(player)) return "repeat";
    state.forfeitReason = undefined;
    return [];
  }

  #begin(players: readonly { name: string; seal: string }[]): EventResult {
    if (new Set(players.map(({ name }) => nameKey(name))).size < players.length) return "bad-seat";
    for (const { name, seal } of players) this.players.set(name, { drawSeal: seal });
    return [];
  }

  #play(event: GameEvent & { type: "seal" | "key" }): EventResult {
    const duel = this.duelOf(event.player);
    if (duel?.id !== event.duel || duel.round !== event.round) return "wrong-round";
    const seat = duel.seatOf(event.player);
    const seal = duel.seals[seat];
    if (event.type === "seal") {
      if (seal) return seal === event.seal ? "repeat" : "second-pick";
      // Copying the opponent's seal, and then their key, would force a tie.
      if (duel.seals.includes(event.seal)) return this.#forfeit(duel, [event.player], "copied-seal");
      duel.seals[seat] = event.seal;
      return [];
    }
    if (!seal || duel.step !== "reveal") return "early-key";
    if (duel.signs[seat]) return "repeat";
    const sign = openSeal(this.terms.rules, seal, event.key);
    if (!sign) return this.#forfeit(duel, [event.player], "bad-key");
    const round = duel.reveal(seat, sign);
    return round ? [{ kind: "round", duel, ...round }, ...this.#newsIfEnded(duel)] : [];
  }

  /** The new browser lacks the key to the old one's pick. It may pick again only if no key can have been sent yet. */
  #reseat({ player }: GameEvent & { type: "reseat" }, state: PlayerState): EventResult {
    const news: GameNews[] = [{ kind: "reseated", name: player }];
    this.#comeBack(player, state);
    if (this.phase === "draw" && state.drawKey === undefined) state.forfeitReason ??= "lost-move";
    const duel = this.duelOf(player);
    if (!duel) return [...news, ...this.#drawIfReady()];
    if (duel.step === "pick") duel.seals[duel.seatOf(player)] = undefined;
    else if (duel.awaited().includes(player)) news.push(...this.#forfeit(duel, [player], "lost-move"));
    return news;
  }

  #leave(player: string, state: PlayerState): EventResult {
    if (state.forfeitReason === "left") return "repeat";
    state.forfeitReason = "left";
    const duel = this.duelOf(player);
    const consequences = duel ? this.#forfeit(duel, [player], "left") : this.#drawIfReady();
    // Where a loser is wanted, someone who leaves would lose every duel to come, so they lose now.
    // The game then has a result even if they were running the host.
    if (this.terms.pick === "loser" && this.isInRunning(player)) {
      this.#walkedOut = player;
      this.phase = "over";
    }
    return [{ kind: "resigned", name: player }, ...consequences];
  }

  #takeDrawKey(state: PlayerState, key: string): EventResult {
    if (state.drawKey !== undefined || state.forfeitReason) return "repeat";
    if (sealOf(key) === state.drawSeal) state.drawKey = key;
    else state.forfeitReason = "bad-key";
    return this.#drawIfReady();
  }

  #drawIfReady(): GameNews[] {
    return this.phase === "draw" && this.awaitedForDraw.length === 0 ? this.#draw() : [];
  }

  /** Draws the bracket from the players' keys. Withholding a key changes the draw, so that forfeits every duel. */
  #draw(): GameNews[] {
    const states = [...this.players.values()];
    for (const state of states) if (state.drawKey === undefined) state.forfeitReason ??= "timeout";
    const random = createRandom(JSON.stringify(states.map(({ drawKey }) => drawKey)));
    this.bracket = drawBracket([...this.players.keys()], random);
    this.pairings = pairingsOf(this.bracket);
    this.phase = "duels";
    return [{ kind: "drawn", game: this }, ...this.#startDuels()];
  }

  /** Whoever runs out of time forfeits later duels too, until they say that they are back, so that nobody waits twice. */
  #timeOut({ duel: id, round, away = [] }: GameEvent & { type: "timeout" }): EventResult {
    const duel = this.pairings[id]?.duel;
    if (!duel || duel.ending || duel.round !== round) return "wrong-round";
    const late = duel.awaited();
    for (const [player, state] of this.players) {
      if (!late.includes(player)) continue;
      state.forfeitReason = "timeout";
      state.forfeitCause = away.includes(player) ? "away" : undefined;
    }
    const forfeits = late.flatMap((player) => this.#standingForfeit(player));
    duel.forfeit(duel.step === "reveal" ? forfeits.map((forfeit) => ({ ...forfeit, cause: "unrevealed" })) : forfeits);
    return this.#newsIfEnded(duel);
  }

  /** The player's forfeit, if they forfeit every duel. */
  #standingForfeit(player: string): DuelForfeit[] {
    const { forfeitReason: reason, forfeitCause: cause } = this.players.get(player) ?? {};
    return reason ? [{ player, reason, ...(reason === "timeout" && cause && { cause }) }] : [];
  }

  #forfeit(duel: Duel, players: readonly string[], reason: ForfeitReason): GameNews[] {
    duel.forfeit(players.map((player) => ({ player, reason })));
    return this.#newsIfEnded(duel);
  }

  #newsIfEnded(duel: Duel): GameNews[] {
    return duel.ending ? [{ kind: "duel", duel, ...duel.ending }, ...this.#startDuels()] : [];
  }

  /** Starts every duel whose players are known. One with a player who forfeits every duel ends at once. */
  #startDuels(): GameNews[] {
    const news: GameNews[] = [];
    for (const pairing of this.pairings) {
      const [first, second] = pairing.duel ? [] : pairing.branches.map(survivorOf);
      if (!first || !second) continue;
      const duel = new Duel(pairing.id, [first, second], this.terms);
      pairing.duel = duel;
      this.#duels.set(first, duel).set(second, duel);
      const forfeits = duel.players.flatMap((player) => this.#standingForfeit(player));
      if (forfeits.length > 0) duel.forfeit(forfeits);
      if (duel.ending) news.push({ kind: "duel", duel, ...duel.ending });
    }
    if (this.bracket && isDecided(this.bracket)) this.phase = "over";
    return news;
  }
}

/** The forfeits in a bracket's last duel or, if that was never played, those that left it without a player. */
function forfeitsThatSettled(bracket: Bracket): readonly DuelForfeit[] {
  if (typeof bracket === "string") return [];
  const emptyBranches = bracket.branches.filter((branch) => !survivorOf(branch));
  return bracket.duel?.ending?.forfeits ?? emptyBranches.flatMap(forfeitsThatSettled);
}
