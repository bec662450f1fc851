import type { News } from "../table/news.ts";

/** Holds a guest's news until it can be told, and lets one caller at a time wait for the next change. */
export class NewsQueue {
  readonly untold: News[] = [];
  #wake = () => {};

  readonly add = (news: readonly News[] = []): void => {
    this.untold.push(...news);
    this.#wake();
  };

  next(): Promise<void> {
    return new Promise((resolve) => (this.#wake = resolve));
  }

  /** Aborts at the next change. */
  untilChange(): AbortSignal {
    return this.whileTrue(() => false);
  }

  /** Aborts at the first change after which `condition` is false. */
  whileTrue(condition: () => boolean): AbortSignal {
    const controller = new AbortController();
    this.#wake = () => condition() || controller.abort();
    return controller.signal;
  }
}
