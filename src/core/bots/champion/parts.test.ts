import { expect, test } from "vitest";
import { returnOf } from "../../../../tools/bouts.ts";
import { sparringBot } from "../../../../tools/sparring.ts";
import { learner } from "../learners/learner.ts";
import { createChampion, parts } from "./champion.ts";

/** Half the time it steps on from its last sign, to a rhythm. */
const dancer = learner((history, random) => () => {
  const step = [0, 1, 1, 2, 0, 2][history.length % 6];
  return random.below(2) ? history.wheel.turn(history.own.ago(1), step) : undefined;
});

/** Plays at random until one sign is six of its opponent's last ten. */
const watcher = learner((history) => () => {
  const signs = Array.from({ length: Math.min(10, history.length) }, (_, age) => history.opponent.ago(age + 1));
  const habit = signs.find((sign) => signs.filter((other) => other === sign).length >= 6);
  return habit === undefined ? undefined : history.wheel.replyTo(habit);
});

/** For each part, an opponent who calls for it, and the least that it must earn a match. */
const needs = {
  anyEnsemble: [sparringBot("ensemble test 288"), 300],
  matchEnsemble: [sparringBot("ensemble test 338"), 100],
  habits: [dancer, 150],
  counter: [sparringBot("greedy test 90"), 150],
  follower: [watcher, 100],
  leading: [watcher, 100],
};

test.each(parts)("the champion does worse without %s", (part) => {
  const [opponent, least] = needs[part];
  const seeds = ["1", "2", "3", "4", "5", "6", "7", "8"];
  const mean = (champion) => seeds.reduce((sum, seed) => sum + returnOf(champion, opponent, seed), 0) / seeds.length;
  expect(mean(createChampion()) - mean(createChampion(undefined, part))).toBeGreaterThan(least);
});
