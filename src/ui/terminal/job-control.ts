// Ctrl-Z: whatever has changed the terminal puts it back before the shell gets it, and changes it again on `fg`.

interface SuspendListener {
  leave(): void;
  resume(): void;
}

const listeners = new Set<SuspendListener>();

/** Returns when the process is continued. Where no shell could continue it, the system ignores the signal. */
function suspend(target: number): void {
  for (const listener of listeners) listener.leave();
  process.off("SIGTSTP", suspendSelf);
  process.kill(target, "SIGTSTP");
  process.on("SIGTSTP", suspendSelf);
  for (const listener of listeners) listener.resume();
}

const suspendSelf = () => suspend(process.pid);

/** Stops the whole process group, as the terminal would have: a shell waits on a wrapper such as npm, not on us. */
export const suspendJob = (): void => suspend(0);

/** Gives the function that removes the listener. */
export function onSuspend(listener: SuspendListener): () => void {
  if (listeners.size === 0) process.on("SIGTSTP", suspendSelf);
  listeners.add(listener);
  return () => {
    listeners.delete(listener);
    if (listeners.size === 0) process.off("SIGTSTP", suspendSelf);
  };
}
