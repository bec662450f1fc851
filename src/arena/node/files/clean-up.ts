// A process that clears a workspace away when its input closes, which happens however its owner ends, `kill -9` included.
import { setTimeout as delay } from "node:timers/promises";
import { endProcesses, isWindows } from "../running/processes.ts";
import { remove } from "./files.ts";

async function clear(workspace: string): Promise<void> {
  // Windows has ended the bots with their parent, and soon gives their ids to others.
  if (!isWindows) endProcesses(workspace);
  for (let seconds = 0; seconds < 30; seconds++) {
    try {
      return remove(workspace);
    } catch {
      await delay(1000);
    }
  }
}

const [workspace] = process.argv.slice(2);
if (workspace) process.stdin.on("close", () => void clear(workspace)).resume();
