// Ctrl-Z: whatever has changed the terminal puts it back before the shell gets it, and changes it again on `fg`.

interface Holder {
  leave(): void;
  resume(): void;
}

const holders = new Set<Holder>();

/** The stop happens within `kill`. Where no shell could continue us, the system ignores it. */
function suspend(target: number): void {
  for (const holder of holders) holder.leave();
  process.off("SIGTSTP", suspendSelf);
  process.kill(target, "SIGTSTP");
  process.on("SIGTSTP", suspendSelf);
  for (const holder of holders) holder.resume();
}

const suspendSelf = () => suspend(process.pid);

/** Stops the whole process group, as the terminal would have: a shell waits on a wrapper such as npm, not on us. */
export const suspendJob = (): void => suspend(0);

/** Gives the function that withdraws the holder. */
export function onSuspend(holder: Holder): () => void {
  if (holders.size === 0) process.on("SIGTSTP", suspendSelf);
  holders.add(holder);
  return () => {
    holders.delete(holder);
    if (holders.size === 0) process.off("SIGTSTP", suspendSelf);
  };
}
