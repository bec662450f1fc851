import { spawnSync } from "node:child_process";
import { median, report } from "./report.ts";

export interface Run {
  readonly args: readonly string[];
  readonly input?: string;
  readonly env?: NodeJS.ProcessEnv;
}

function node({ args, input = "", env }: Run): { milliseconds: number; stderr: string } {
  const started = performance.now();
  const { status, stderr } = spawnSync(process.execPath, args, {
    input,
    env: { ...process.env, ...env },
    encoding: "utf8",
    maxBuffer: 2 ** 30,
  });
  if (status !== 0) throw new Error(`node ${args.join(" ")} failed: ${stderr}`);
  return { milliseconds: performance.now() - started, stderr };
}

/** The median milliseconds of each run of Node. They take turns, so that a busy spell slows them alike. */
export function timeInTurns(runs: readonly Run[], repeats: number): number[] {
  const turns = Array.from({ length: repeats }, () => runs.map((run) => node(run).milliseconds));
  return runs.map((_run, index) => median(turns.map((turn) => turn[index] ?? Number.NaN)));
}

/** One run's time, and its peak resident memory. */
export function measure(run: Run): { milliseconds: number; megabytes: number } {
  // On Linux maxRSS starts from the parent's, so the child samples its own.
  const probe = `data:text/javascript,let peak=0;const look=()=>peak=Math.max(peak,process.memoryUsage.rss());
    setInterval(look,10).unref();process.on("exit",()=>console.error(look()/2**20))`;
  const { milliseconds, stderr } = node({ ...run, args: ["--import", probe, ...run.args] });
  return { milliseconds, megabytes: Number(stderr.trim().split("\n").at(-1)) };
}

/** Checks that ten times the work takes about ten times as long, in about the same memory. */
export function reportScaling(what: string, tenth: Run, whole: Run): void {
  const [short, long] = [measure(tenth), measure(whole)];
  report(`time, ${what}`, long.milliseconds / short.milliseconds, { atMost: 11 }, `${long.milliseconds.toFixed(0)} ms`);
  report(`memory, ${what}`, long.megabytes / short.megabytes, { atMost: 1.5 }, `${long.megabytes.toFixed(0)} MB`);
}
