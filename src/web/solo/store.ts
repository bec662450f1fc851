// Saved games in the browser. docs/page.md gives the format, whose version is the database's.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { PastRound } from "../../core/solo/entries.ts";
import { emptyLedger, enterRound, type Ledger } from "../../core/solo/ledger.ts";
import type { SavedRound } from "../../core/solo/record.ts";

interface Schema extends DBSchema {
  /** The key makes them run oldest first, and makes a round that comes twice the same round. */
  rounds: { key: [time: string, game: string, round: number]; value: SavedRound };
  /** By opponent. They change with the rounds, in one transaction, so that the ladder never has to read them all. */
  ledgers: { key: string; value: Ledger };
}

let opened: Promise<IDBPDatabase<Schema>> | undefined;

/** Every function here rejects when storage is blocked, full, or of a newer version. */
async function database(): Promise<IDBPDatabase<Schema>> {
  opened ??= openDB<Schema>("rps-console", 1, {
    upgrade(created) {
      created.createObjectStore("rounds", { keyPath: ["time", "game", "round"] });
      created.createObjectStore("ledgers");
    },
    blocking: () => void opened?.then((old) => old.close()),
    // Safari drops the connection of a page that has been in the background.
    terminated: () => (opened = undefined),
  });
  return opened;
}

/** Gives how many of them were new. */
export async function addRounds(rounds: readonly PastRound[]): Promise<number> {
  const transaction = (await database()).transaction(["rounds", "ledgers"], "readwrite");
  const [store, ledgers] = [transaction.objectStore("rounds"), transaction.objectStore("ledgers")];
  async function write(): Promise<number> {
    const keyOf = ({ saved: { time, game, round } }: PastRound): Schema["rounds"]["key"] => [time, game, round];
    const distinct = [...new Map(rounds.map((round) => [keyOf(round).join(), round])).values()];
    const found = await Promise.all(distinct.map((round) => store.getKey(keyOf(round))));
    const fresh = distinct.filter((_round, index) => !found[index]);
    await Promise.all(fresh.map(({ saved }) => store.add(saved)));
    for (const opponent of new Set(fresh.map(({ saved }) => saved.opponent))) {
      const own = fresh.filter(({ saved }) => saved.opponent === opponent);
      await ledgers.put(own.reduce(enterRound, (await ledgers.get(opponent)) ?? emptyLedger), opponent);
    }
    return fresh.length;
  }
  const [added] = await Promise.all([write(), transaction.done]);
  return added;
}

/** Oldest first. */
export async function latestRounds(count: number): Promise<SavedRound[]> {
  const { store } = (await database()).transaction("rounds");
  const first = await (await store.openKeyCursor(null, "prev"))?.advance(count - 1);
  return store.getAll(first && IDBKeyRange.lowerBound(first.key));
}

export const allRounds = async (): Promise<SavedRound[]> => (await database()).getAll("rounds");

export async function ledgerOf(opponent: string): Promise<Ledger> {
  return (await (await database()).get("ledgers", opponent)) ?? emptyLedger;
}

export async function eraseRounds(): Promise<void> {
  const transaction = (await database()).transaction(["rounds", "ledgers"], "readwrite");
  await Promise.all([
    transaction.objectStore("rounds").clear(),
    transaction.objectStore("ledgers").clear(),
    transaction.done,
  ]);
}
