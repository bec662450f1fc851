import { sha256Hex } from "../../engine/crypto.ts";
import type { Sign } from "../../engine/rules/rules.ts";
import { createKey, sealOf, signOfKey } from "../../engine/seal.ts";
import type { Duel } from "./duel.ts";
import type { GameNews, Knockout } from "./knockout.ts";
import { type GameMemory, type Memory, secretsFor } from "./memory.ts";
import type { EventFault, GameEvent, Move } from "./messages.ts";

/** What only a dishonest or broken host would send. */
export type Cheat = EventFault | "forged" | "stolen-seal" | "changed-seal";

const turnOf = ({ id, round }: Duel) => `${id}/${round}`;

/** One guest's copy of a game. It checks each event against the guest's own secrets, and works out their next move. */
export class GameChecker {
  readonly game: Knockout;
  readonly #name: string;
  readonly #memory: Memory;
  /** Undefined while they only watch. */
  #secrets: GameMemory | undefined;
  /** A count and a hash of the seals seen so far in this copy of the log, to compare with the stored ones. */
  #witnessed = { count: 0, digest: "" };

  constructor(game: Knockout, name: string, memory: Memory) {
    this.game = game;
    this.#name = name;
    this.#memory = memory;
  }

  /** Whether they have a seat in a game that isn't over. */
  get isPlaying(): boolean {
    return this.#secrets !== undefined && this.game.inPlay;
  }

  /** The sign picked for the round being played. */
  get picked(): Sign | undefined {
    return this.#pick && signOfKey(this.#pick.key);
  }

  get mustPick(): boolean {
    const duel = this.#duel;
    return this.#isUpToDate && duel !== undefined && !duel.sealBy(this.#name) && !this.#pick;
  }

  /** Does nothing unless a pick is wanted: the first for a round stands. */
  pick(sign: Sign): void {
    const duel = this.#duel;
    if (!duel || !this.#secrets || !this.mustPick) return;
    const key = createKey(sign);
    this.#secrets.pick = { turn: turnOf(duel), key, seal: sealOf(key) };
  }

  /** Gives the event's news, or else the reason why the guest can't go on. */
  apply(event: GameEvent): GameNews[] | Cheat | "reseated" {
    const cheat = this.#cheatIn(event);
    if (cheat) return cheat;
    const result = this.game.apply(event);
    if (result === "repeat") return [];
    if (typeof result === "string") return result;
    return this.#checkSeat(event) ?? this.#checkWitnessed(event) ?? result;
  }

  /** The guest's move that the log still lacks, if any. It is a key only once the opponent's seal is in the log. */
  nextMove(): Move | undefined {
    if (!this.#secrets || !this.#isUpToDate) return undefined;
    // Someone who took the seat over from another browser has no key to the draw.
    const hasDrawKey = this.#witnessed.count > 0;
    if (this.game.phase === "draw" && hasDrawKey && this.game.awaitedForDraw.includes(this.#name)) {
      return { type: "draw-key", key: this.#secrets.drawKey };
    }
    const duel = this.#duel;
    const pick = this.#pick;
    if (!duel || !pick || !duel.awaited().includes(this.#name)) return undefined;
    const { id, round, step } = duel;
    return step === "pick"
      ? { type: "seal", duel: id, round, seal: pick.seal }
      : { type: "key", duel: id, round, key: pick.key };
  }

  get #duel(): Duel | undefined {
    return this.game.duelOf(this.#name);
  }

  /** False after a reload, until the host has sent again all the events that the guest had acted on. */
  get #isUpToDate(): boolean {
    return this.#secrets !== undefined && this.#witnessed.count >= this.#secrets.witnessed.count;
  }

  /** Their pick, if it is for the round being played. */
  get #pick(): GameMemory["pick"] {
    const duel = this.#duel;
    const pick = this.#secrets?.pick;
    return duel && pick?.turn === turnOf(duel) ? pick : undefined;
  }

  /** Catches a move in the guest's name that isn't theirs, and their seal in another's name. */
  #cheatIn(event: GameEvent): Cheat | undefined {
    if (!this.#secrets || !("player" in event)) return undefined;
    const duel = this.#duel;
    const pick = this.#pick;
    if (event.player !== this.#name) {
      // A copy that is logged ahead of the original would make the guest look like the one who copied.
      const isCopy = event.type === "seal" && event.duel === duel?.id && event.seal === pick?.seal;
      return isCopy && !duel.seals.includes(event.seal) ? "stolen-seal" : undefined;
    }
    if (event.type === "draw-key" && event.key !== this.#secrets.drawKey) return "forged";
    if (event.type === "seal" && this.#isUpToDate && event.seal !== pick?.seal) return "forged";
    if (event.type === "key" && event.key !== pick?.key && sealOf(event.key) !== duel?.sealBy(this.#name))
      return "forged";
    return undefined;
  }

  /** Follows whether this browser holds the guest's seat: from the start of the game, or after it has changed hands. */
  #checkSeat(event: GameEvent): Cheat | "reseated" | undefined {
    if (event.type === "begin") {
      const secrets = this.#memory.game;
      const seal = this.game.players.get(this.#name)?.drawSeal;
      if (secrets?.number !== this.game.number || !seal) return undefined;
      if (seal === sealOf(secrets.drawKey)) this.#secrets = secrets;
      else if (!secrets.tookOver) return "forged";
    } else if (event.type === "reseat" && event.player === this.#name) {
      const isToThisBrowser = event.seal === sealOf(this.#memory.token);
      if (!isToThisBrowser) return this.#secrets ? "reseated" : undefined;
      this.#secrets = secretsFor(this.#memory, this.game.number);
      this.#secrets.tookOver = true;
    }
    return undefined;
  }

  /** After a reload, the seals that the guest had acted on must come again just as they were, with none left out. */
  #checkWitnessed(event: GameEvent): Cheat | undefined {
    if (!this.#secrets) return undefined;
    if (!this.game.inPlay && !this.#isUpToDate) return "changed-seal";
    const seals = this.#sealsActedOn(event);
    if (!seals) return undefined;
    const count = this.#witnessed.count + 1;
    const digest = sha256Hex(this.#witnessed.digest + JSON.stringify(seals));
    this.#witnessed = { count, digest };
    const before = this.#secrets.witnessed;
    if (count > before.count) this.#secrets.witnessed = this.#witnessed;
    return count === before.count && digest !== before.digest ? "changed-seal" : undefined;
  }

  /** The seals that the guest's next secret depends on: those of the draw, their own, or both of a round's. */
  #sealsActedOn(event: GameEvent): unknown[] | undefined {
    if (event.type === "begin") return event.players;
    const duel = this.#duel;
    if (event.type !== "seal" || event.duel !== duel?.id) return undefined;
    return event.player === this.#name || duel.step === "reveal" ? duel.seals : undefined;
  }
}
