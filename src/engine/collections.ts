/** The record's own value for a key. Unlike `record[key]`, it is safe for a user's word such as "constructor". */
export function lookUp<Value>(record: Readonly<Record<string, Value>> | undefined, key: string): Value | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

/** The map's value for a key, made and stored if there is none yet. */
export function getOrCreate<Key, Value>(map: Map<Key, Value>, key: Key, create: () => Value): Value {
  const known = map.get(key);
  if (known !== undefined) return known;
  const value = create();
  map.set(key, value);
  return value;
}

/** Deletes the entry that was added first, if the map holds more than `maxSize`. */
export function dropOldest(map: Map<string, unknown>, maxSize: number): void {
  if (map.size <= maxSize) return;
  const [oldest = ""] = map.keys();
  map.delete(oldest);
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** The first of the items with the highest score. There must be at least one. */
export function maxBy<Item>(items: readonly Item[], score: (item: Item) => number): Item {
  return items.reduce((best, item) => (score(item) > score(best) ? item : best));
}
