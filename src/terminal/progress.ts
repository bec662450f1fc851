import { SingleBar } from "cli-progress";

/** Shows one line on standard error, if that is a terminal, while `work` runs. `format` is cli-progress's. */
export async function withProgress<Result>(
  format: string,
  work: (show: (done: number, total: number, values?: object) => void) => Promise<Result>,
): Promise<Result> {
  const look = { barCompleteChar: "█", barIncompleteChar: "░", barsize: 30, clearOnComplete: true, linewrap: true };
  const bar = new SingleBar({ format, ...look, etaBuffer: 200 });
  try {
    return await work((done, total, values) => {
      if (bar.isActive) bar.update(done, values);
      else if (process.stderr.isTTY && process.env.TERM !== "dumb") bar.start(total, done, values);
    });
  } finally {
    bar.stop();
  }
}
