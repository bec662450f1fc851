import type { News } from "../../room/room.ts";

/** Turns a client's reports into things to wait for. There is one waiter at a time. */
export class Changes {
  readonly #untold: News[] = [];
  #wake = () => {};

  readonly add = (news: readonly News[] = []): void => {
    this.#untold.push(...news);
    this.#wake();
  };

  takeNews(): News[] {
    return this.#untold.splice(0);
  }

  next(): Promise<void> {
    return new Promise((resolve) => (this.#wake = resolve));
  }

  /** Aborts at the first change after which `holds` is false. */
  whileTrue(holds: () => boolean): AbortSignal {
    const controller = new AbortController();
    this.#wake = () => holds() || controller.abort();
    return controller.signal;
  }
}
