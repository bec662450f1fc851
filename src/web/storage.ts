// Small things that the page keeps in the browser. One that blocks storage can still play, and only forgets.

function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export const recall = <Value>(key: string): Value | undefined =>
  withStorage((storage) => JSON.parse(storage.getItem(`rps ${key}`) ?? "null")) ?? undefined;

export const keep = (key: string, value: unknown): void =>
  withStorage((storage) => storage.setItem(`rps ${key}`, JSON.stringify(value)));

export const forget = (key: string): void => withStorage((storage) => storage.removeItem(`rps ${key}`));

export const keysFrom = (prefix: string): string[] =>
  (withStorage(Object.keys) ?? []).filter((key) => key.startsWith(`rps ${prefix}`)).map((key) => key.slice(4));
