/** A line or a keypress. One with a fault can't be read as an answer, and its text is at most a short start. */
export interface Typed {
  readonly text: string;
  readonly fault?: "too-long" | "not-utf8";
}

export interface Input {
  /** Undefined once input has ended or been closed, or the question is `withdrawn`. Ask for one at a time. */
  next(withdrawn?: AbortSignal): Promise<Typed | undefined>;
  /** Lets go of the stream. A pending `next` settles with undefined. */
  close(): void;
}
