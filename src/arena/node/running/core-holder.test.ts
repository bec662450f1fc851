import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { expect, onTestFinished, test } from "vitest";
import { CoreHolder } from "./core-holder.ts";

const coresOf = (id) => /Cpus_allowed_list:\s*(\S+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1];
const hasCores = process.platform === "linux" && availableParallelism() > 1;

test.runIf(hasCores)("a worker and its host are held to one core only while their last match was quick", () => {
  const child = spawn("sleep", ["60"]);
  onTestFinished(() => void child.kill());
  const [program, newcomer, host] = [{}, {}, { launch: { child } }];
  const all = coresOf("thread-self");
  const holder = CoreHolder.for(1, 1024);
  function coresFor(programs) {
    holder.prepareFor(programs);
    holder.include(host);
    return [coresOf("thread-self"), coresOf(child.pid)];
  }

  expect(coresFor([program])).toEqual([all, all]);
  holder.record([program], 1000, 30);
  expect(coresFor([program])).toEqual(Array(2).fill(expect.stringMatching(/^\d+$/)));
  expect(coresFor([program, newcomer])).toEqual([all, all]);
  holder.record([program], 1000, 3000);
  expect(coresFor([program])).toEqual([all, all]);
});

test.runIf(hasCores)("with fewer jobs than cores, nothing is held", () => {
  expect(CoreHolder.for(0, 1)).toBeUndefined();
});
