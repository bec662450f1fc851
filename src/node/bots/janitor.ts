// Sweeps a workspace when its input closes, which happens however its owner ends, `kill -9` included.
import { sweep } from "./workspace.ts";

const [workspace] = process.argv.slice(2);
if (workspace) process.stdin.on("close", () => sweep(workspace)).resume();
