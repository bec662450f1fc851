const signalNumbers = { SIGHUP: 1, SIGINT: 2, SIGTERM: 15 };

/**
 * Aborts on a signal, with its name as the reason, or on a broken output. The same signal again exits at once.
 * A closed pipe or terminal is no failure, so `onFailure` hears only of other write errors.
 */
export function watchForStop(onFailure: (error: Error) => void): AbortSignal {
  const controller = new AbortController();
  for (const [signal, number] of Object.entries(signalNumbers)) {
    let heardAt: number | undefined;
    process.on(signal, () => {
      process.exitCode = 128 + number;
      // A wrapper such as npm passes on a Ctrl-C that the terminal has just sent too. That is not a second one.
      heardAt ??= Date.now();
      if (Date.now() - heardAt > 500) process.exit();
      controller.abort(signal);
    });
  }
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (!controller.signal.aborted && error.code !== "EPIPE" && error.code !== "EIO") onFailure(error);
    controller.abort();
  });
  return controller.signal;
}

/**
 * For work that makes much garbage. V8 enlarges its young generation all through a long run, which doubles the memory used and
 * gains no speed here. This loads node:v8, so a short game shouldn't call it.
 */
export function keepHeapSmall(): void {
  process.getBuiltinModule("node:v8").setFlagsFromString("--semi-space-growth-factor=1");
}
