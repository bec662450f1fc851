/** Runs `run` with a signal that aborts after this long. `AbortSignal.timeout` would need Safari 16. */
export async function withTimeout<Result>(milliseconds: number, run: (signal: AbortSignal) => Promise<Result>) {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), milliseconds);
  try {
    return await run(controller.signal);
  } finally {
    clearTimeout(timer);
  }
}
