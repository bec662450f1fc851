// Small things that the page keeps in the browser. If the browser blocks storage, nothing is kept and the game still works.

function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export const loadItem = <Value>(key: string): Value | undefined =>
  withStorage((storage) => JSON.parse(storage.getItem(`rps ${key}`) ?? "null")) ?? undefined;

export const saveItem = (key: string, value: unknown): void =>
  withStorage((storage) => storage.setItem(`rps ${key}`, JSON.stringify(value)));

export const removeItem = (key: string): void => withStorage((storage) => storage.removeItem(`rps ${key}`));

export const keysStartingWith = (prefix: string): string[] =>
  (withStorage(Object.keys) ?? []).filter((key) => key.startsWith(`rps ${prefix}`)).map((key) => key.slice(4));

let askedToKeep: Promise<boolean> | undefined;

/** Asks the browser, once, not to clear the page's storage. Gives whether it has agreed. Plain http can't ask. */
export function askToKeepStorage(): Promise<boolean> {
  askedToKeep ??= navigator.storage?.persist?.().catch(() => false) ?? Promise.resolve(false);
  return askedToKeep;
}
