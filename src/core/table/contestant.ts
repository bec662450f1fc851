import type { Sign } from "../rules/rules.ts";
import { createKey, createSecret, sealOf, signOfKey } from "../seal.ts";
import type { GameNews, Knockout } from "./knockout.ts";
import type { Fault, GameEvent, Hello, Identity, Move } from "./messages.ts";

/** What someone must keep, as JSON, to get the same place and the same pick back. Its size doesn't grow. */
export interface Memory extends Identity {
  readonly ifTaken: Hello["ifTaken"];
  /** For the latest game that they were called to. The host is never shown this. */
  game?: GameMemory;
}

interface GameMemory {
  readonly number: number;
  readonly drawKey: string;
  /** Whether the seat was taken over from another browser, after the game had begun. */
  tookOver?: true;
  pick?: { readonly turn: string; readonly key: string; readonly seal: string };
  /** How many times they have been bound, by a seal of their own or by seals that they gave a key for, and a hash of those. */
  witnessed: { readonly count: number; readonly digest: string };
}

export function freshMemory(name: string, choices: Partial<Pick<Memory, "plays" | "ifTaken">> = {}): Memory {
  return { token: createSecret(), name, plays: true, ifTaken: "refuse", ...choices };
}

/** The memory's part for that game, with fresh keys if it had none. */
export function enterGame(memory: Memory, number: number): GameMemory {
  if (memory.game?.number !== number) {
    memory.game = { number, drawKey: `draw-${createSecret()}`, witnessed: { count: 0, digest: "" } };
  }
  return memory.game;
}

/** What only a dishonest or broken host would send. */
export type Cheat = Fault | "forged" | "stolen-seal" | "changed-seal";

const turnOf = (duel: number, round: number) => `${duel}/${round}`;

/** One guest's side of a game: it checks every event against what only they know, and says what they owe. */
export class Contestant {
  readonly game: Knockout;
  readonly #name: string;
  readonly #memory: Memory;
  /** Undefined while they only watch. */
  #own: GameMemory | undefined;
  #witnessed = { count: 0, digest: "" };

  constructor(game: Knockout, name: string, memory: Memory) {
    this.game = game;
    this.#name = name;
    this.#memory = memory;
  }

  /** Whether they have a seat in a game that isn't over. */
  get isPlaying(): boolean {
    return this.#own !== undefined && this.game.phase !== "over";
  }

  /** The sign picked for the round being played. */
  get picked(): Sign | undefined {
    return this.#pick && signOfKey(this.#pick.key);
  }

  get mustPick(): boolean {
    const duel = this.game.duelOf(this.#name);
    return this.#isUpToDate && duel !== undefined && !duel.seals[duel.seatOf(this.#name)] && !this.#pick;
  }

  /** Does nothing unless a pick is wanted: the first for a round stands. */
  pick(sign: Sign): void {
    const duel = this.game.duelOf(this.#name);
    if (!duel || !this.#own || !this.mustPick) return;
    const key = createKey(sign);
    this.#own.pick = { turn: turnOf(duel.id, duel.round), key, seal: sealOf(key) };
  }

  take(event: GameEvent): GameNews[] | Cheat | "reseated" {
    const cheat = this.#cheatIn(event);
    if (cheat) return cheat;
    const verdict = this.game.apply(event);
    if (typeof verdict === "string") return verdict === "repeat" ? [] : verdict;
    return this.#noteSeat(event) ?? this.#noteSeals(event) ?? verdict;
  }

  /** The move that the log still lacks. A key is owed only once the opponent's seal is held. Save the memory before sending. */
  owed(): Move | undefined {
    if (!this.#own || !this.#isUpToDate) return undefined;
    // Someone who took the seat over has witnessed no draw, and has no share in it.
    if (this.game.phase === "draw" && this.#witnessed.count > 0 && this.game.awaitedForDraw.includes(this.#name)) {
      return { type: "draw-key", key: this.#own.drawKey };
    }
    const duel = this.game.duelOf(this.#name);
    const pick = this.#pick;
    if (!duel || !pick || !duel.awaited().includes(this.#name)) return undefined;
    const { id, round, step } = duel;
    return step === "pick"
      ? { type: "seal", duel: id, round, seal: pick.seal }
      : { type: "key", duel: id, round, key: pick.key };
  }

  /** False while a reload is still being told of rounds that were played before it. */
  get #isUpToDate(): boolean {
    return this.#own !== undefined && this.#witnessed.count >= this.#own.witnessed.count;
  }

  get #pick(): GameMemory["pick"] {
    const duel = this.game.duelOf(this.#name);
    const pick = this.#own?.pick;
    return duel && pick?.turn === turnOf(duel.id, duel.round) ? pick : undefined;
  }

  #cheatIn(event: GameEvent): Cheat | undefined {
    if (!this.#own || !("player" in event)) return undefined;
    const duel = this.game.duelOf(this.#name);
    if (event.player !== this.#name) {
      // Logged ahead of its owner's, a copy would make the owner look like the cheat.
      const isCopy = event.type === "seal" && event.seal === this.#own.pick?.seal && !duel?.seals.includes(event.seal);
      return isCopy && event.duel === duel?.id && this.#pick ? "stolen-seal" : undefined;
    }
    if (event.type === "draw-key" && event.key !== this.#own.drawKey) return "forged";
    if (event.type === "seal" && this.#isUpToDate && event.seal !== this.#pick?.seal) return "forged";
    const isKnownKey = event.type !== "key" || event.key === this.#pick?.key;
    return isKnownKey || sealOf(event.key) === duel?.seals[duel.seatOf(this.#name)] ? undefined : "forged";
  }

  #noteSeat(event: GameEvent): Cheat | "reseated" | undefined {
    const kept = this.#memory.game?.number === this.game.number ? this.#memory.game : undefined;
    if (event.type === "begin") {
      const seal = this.game.members.get(this.#name)?.drawSeal;
      if (kept && seal === sealOf(kept.drawKey)) this.#own = kept;
      else if (kept && seal && !kept.tookOver) return "forged";
    } else if (event.type === "reseat" && event.player === this.#name) {
      if (event.seal === sealOf(this.#memory.token))
        this.#own = Object.assign(enterGame(this.#memory, this.game.number), { tookOver: true });
      else if (this.#own) return "reseated";
    }
    return undefined;
  }

  /** After a reload, the seals that bound them must come again just as they were, and none be left out. */
  #noteSeals(event: GameEvent): Cheat | undefined {
    if (!this.#own) return undefined;
    if (this.game.phase === "over" && !this.#isUpToDate) return "changed-seal";
    const duel = this.game.duelOf(this.#name);
    const binds =
      event.type === "seal" && event.duel === duel?.id && (event.player === this.#name || duel.step === "reveal");
    if (event.type !== "begin" && !binds) return undefined;
    const seals = JSON.stringify(event.type === "begin" ? event.players : duel?.seals);
    this.#witnessed = { count: this.#witnessed.count + 1, digest: sealOf(this.#witnessed.digest + seals) };
    const { count, digest } = this.#own.witnessed;
    if (this.#witnessed.count > count) this.#own.witnessed = this.#witnessed;
    return this.#witnessed.count === count && this.#witnessed.digest !== digest ? "changed-seal" : undefined;
  }
}
