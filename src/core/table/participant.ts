import type { Sign } from "../rules/rules.ts";
import { createKey, createSecret, sealOf, signOfKey } from "../seal.ts";
import type { Duel } from "./duel.ts";
import { type Event, type Fault, type Hello, type Move, protocolVersion, type Terms } from "./messages.ts";
import { type News, Table } from "./table.ts";

/** What a player must keep, as JSON, to get the same seat and the same pick back. It is never shown to the host whole. */
export interface Memory {
  readonly token: string;
  readonly name: string;
  readonly anyName: boolean;
  readonly drawKey: string;
  /** The draw's seals when the draw key was revealed. */
  drawAgainst?: string;
  /** By duel and round. `against` is the opponent's seal when the key was revealed. */
  readonly picks: Record<string, { readonly key: string; readonly seal: string; against?: string }>;
}

export function freshMemory(name: string, anyName = false): Memory {
  return { token: createSecret(), name, anyName, drawKey: `draw-${createSecret()}`, picks: {} };
}

export function helloFrom({ token, name, anyName, drawKey }: Memory, from: number): Hello {
  return { type: "hello", version: protocolVersion, token, name, anyName, seal: sealOf(drawKey), from };
}

/** What only a dishonest or broken host would send. */
export type Cheat = Fault | "forged" | "stolen-seal" | "changed-seal";

const turnOf = (duel: number, round: number) => `${duel}/${round}`;

/** One player's side of a table: it checks every event for itself, and says what the player owes. */
export class Participant {
  readonly table: Table;
  readonly name: string;
  readonly #memory: Memory;

  constructor(terms: Terms, name: string, memory: Memory) {
    this.table = new Table(terms);
    this.name = name;
    this.#memory = memory;
  }

  /** The duel that this player is in now. */
  get duel(): Duel | undefined {
    return this.table.meetings.find(({ duel }) => duel && !duel.ending && duel.players.includes(this.name))?.duel;
  }

  /** The sign picked for the round being played. */
  get picked(): Sign | undefined {
    return this.#pick && signOfKey(this.#pick.key);
  }

  get mustPick(): boolean {
    return this.duel !== undefined && !this.#pick;
  }

  /** Does nothing unless a pick is wanted: the first for a round stands. */
  pick(sign: Sign): void {
    const { duel } = this;
    if (!duel || this.#pick) return;
    const key = createKey(sign);
    this.#memory.picks[turnOf(duel.id, duel.round)] = { key, seal: sealOf(key) };
  }

  take(event: Event): News[] | Cheat {
    const cheat = this.#cheatIn(event);
    if (cheat) return cheat;
    const verdict = this.table.apply(event);
    if (this.table.phase === "draw" && (this.#memory.drawAgainst ?? this.#drawSeals()) !== this.#drawSeals())
      return "changed-seal";
    return verdict === "repeat" ? [] : verdict;
  }

  /** The move that the log still lacks. A key is owed only once the opponent's seal is held. Save the memory before sending. */
  owed(): Move | undefined {
    if (this.table.phase === "draw" && this.table.awaitedForDraw.includes(this.name)) {
      this.#memory.drawAgainst = this.#drawSeals();
      return { type: "draw-key", key: this.#memory.drawKey };
    }
    const { duel } = this;
    const pick = this.#pick;
    if (!duel || !pick || !duel.awaited().includes(this.name)) return undefined;
    if (duel.step === "pick") return { type: "seal", duel: duel.id, round: duel.round, seal: pick.seal };
    pick.against = duel.seals.find((seal) => seal !== pick.seal);
    return { type: "key", duel: duel.id, round: duel.round, key: pick.key };
  }

  /** Checks the event against what only this player knows. */
  #cheatIn(event: Event): Cheat | undefined {
    if (event.type === "draw-key")
      return event.player === this.name && event.key !== this.#memory.drawKey ? "forged" : undefined;
    if (event.type !== "seal" && event.type !== "key") return undefined;
    const duel = this.table.meetings[event.duel]?.duel;
    if (!duel?.players.includes(this.name)) return undefined;
    const own = this.#memory.picks[turnOf(event.duel, event.round)];
    if (event.player === this.name)
      return (event.type === "seal" ? event.seal === own?.seal : event.key === own?.key) ? undefined : "forged";
    if (event.type === "key" || !own) return undefined;
    // Logged ahead of its owner's, a copy would make the owner look like the cheat.
    if (event.seal === own.seal && !duel.seals.includes(own.seal)) return "stolen-seal";
    return own.against && own.against !== event.seal ? "changed-seal" : undefined;
  }

  get #pick(): Memory["picks"][string] | undefined {
    const { duel } = this;
    return duel && this.#memory.picks[turnOf(duel.id, duel.round)];
  }

  #drawSeals(): string {
    return [...this.table.members.values()].map(({ drawSeal }) => drawSeal).join();
  }
}
