// Saved games in the browser. The format's version is the database's, and test/game/fixtures has a sample of each.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Progress } from "../ladder/ladder.ts";
import { type PuzzleTries, puzzleTryIn } from "../ladder/puzzle-tries.ts";
import { ladderOf, type PastRound, type SavedRound, withRound } from "../saved/entries.ts";
import { roundKey } from "../saved/import.ts";
import { addToTotals, noTotals, type Totals } from "../statistics/totals.ts";

/** Progress on the ladder and tries at puzzles are kept beside the totals, under keys that can be no opponent's name. */
const progressKey = ["ladder"];
const puzzlesKey = ["puzzles"];

interface Schema extends DBSchema {
  /** The key makes them run oldest first, and makes a round that comes twice the same round. */
  rounds: { key: [time: string, game: string, round: number]; value: SavedRound };
  /** By opponent. They change with the rounds, in one transaction, so that the ladder never has to read them all. */
  ledgers: { key: string | typeof progressKey; value: Totals | Progress | PuzzleTries };
}

type Database = IDBPDatabase<Schema>;

let opened: Promise<Database> | undefined;

function open(): Promise<Database> {
  const opening = openDB<Schema>("rps-console", 1, {
    upgrade(created) {
      created.createObjectStore("rounds", { keyPath: ["time", "game", "round"] });
      created.createObjectStore("ledgers");
    },
    blocking: () => void opening.then((database) => database.close()),
  });
  return opening;
}

/**
 * A browser may close the database at any time, without saying so, and so whatever fails is tried once more on a new
 * connection. It rejects when storage is blocked, full, or of a newer version.
 */
async function withDatabase<Result>(use: (database: Database) => Promise<Result>): Promise<Result> {
  opened ??= open();
  const tried = opened;
  try {
    return await use(await tried);
  } catch {
    void tried.then(
      (database) => database.close(),
      () => {},
    );
    if (opened === tried) opened = open();
    return use(await opened);
  }
}

/** The rounds must be distinct. Gives how many of them were new. */
export function addRounds(rounds: readonly PastRound[]): Promise<number> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(["rounds", "ledgers"], "readwrite");
    const store = transaction.objectStore("rounds");
    const totals = transaction.objectStore("ledgers");
    async function write(): Promise<number> {
      const found = await Promise.all(rounds.map(({ saved }) => store.getKey(roundKey(saved))));
      const fresh = rounds.filter((_round, index) => !found[index]);
      await Promise.all(fresh.map(({ saved }) => store.add(saved)));
      for (const opponent of new Set(fresh.map(({ saved }) => saved.opponent))) {
        const own = fresh.filter(({ saved }) => saved.opponent === opponent);
        const before = (await totals.get(opponent)) as Totals | undefined;
        await totals.put(own.reduce(addToTotals, before ?? noTotals), opponent);
      }
      const progress = (await totals.get(progressKey)) as Progress | undefined;
      await totals.put(fresh.reduce(withRound, progress ?? {}), progressKey);
      const tries = fresh.map(({ saved }) => puzzleTryIn(saved)).filter(Boolean);
      if (tries.length > 0) await totals.put(Object.assign({}, await totals.get(puzzlesKey), ...tries), puzzlesKey);
      return fresh.length;
    }
    const [added] = await Promise.all([write(), transaction.done]);
    return added;
  });
}

/** The latest rounds that weren't tries at the ladder, oldest first. It looks further back only if it must. */
export const latestRounds = (count: number): Promise<SavedRound[]> =>
  withDatabase(async (database) => {
    const { store } = database.transaction("rounds");
    for (let reach = count; ; reach *= 4) {
      const newest = await store.openKeyCursor(null, "prev");
      const first = await newest?.advance(reach - 1);
      const rounds = await store.getAll(first && IDBKeyRange.lowerBound(first.key));
      const free = rounds.filter((round) => !ladderOf(round));
      if (!first || free.length >= count) return free.slice(-count);
    }
  });

export const allRounds = (): Promise<SavedRound[]> => withDatabase((database) => database.getAll("rounds"));

/** The totals of these opponents, and the standing at the ladder and the puzzles. */
export const readTotals = (opponents: readonly string[]) =>
  withDatabase(async (database) => {
    const { store } = database.transaction("ledgers");
    const keys = [progressKey, puzzlesKey, ...opponents];
    const [ladder = {}, puzzles = {}, ...totals] = await Promise.all(keys.map((key) => store.get(key)));
    const byOpponent = opponents.map((opponent, index) => [opponent, (totals[index] ?? noTotals) as Totals] as const);
    return { ladder: ladder as Progress, puzzles: puzzles as PuzzleTries, totals: new Map(byOpponent) };
  });

export const eraseRounds = (): Promise<unknown> =>
  withDatabase((database) => {
    const transaction = database.transaction(["rounds", "ledgers"], "readwrite");
    return Promise.all([
      transaction.objectStore("rounds").clear(),
      transaction.objectStore("ledgers").clear(),
      transaction.done,
    ]);
  });
