// How often a tell is offered, and how often it holds. The priors are fitted on other people's games.

import { countGame, countsKeeping, roundsIn, totalTimes } from "../src/bots/habits/counts.ts";
import { findTell } from "../src/bots/habits/tell.ts";
import { createRandom } from "../src/engine/random.ts";
import { builtInRules, classic } from "../src/engine/rules/built-in.ts";
import { createOptimalDraw } from "../src/engine/rules/mix.ts";
import { countHabits, fitPriors, readRecordings } from "../tools/human-play.ts";
import { report, size } from "./report.ts";

const folds = 5;
/** A tell is kept if the person keeps to it more often than chance would, in this many further rounds. */
const later = 100;
const percent = (flags: readonly boolean[]) => (100 * flags.filter(Boolean).length) / flags.length;

const folder = process.env.HUMAN_PLAY;
if (folder) {
  const recordings = readRecordings(folder);
  const priors = Array.from({ length: folds }, (_, fold) =>
    fitPriors(recordings.filter(({ game }) => game % folds !== fold)),
  );

  /** For each person, whether the tell from their first rounds was kept, or undefined if there was none. */
  const trial = (seen: number) =>
    recordings.map(({ game, rounds }) => {
      const tell = findTell(countHabits(rounds, 0, seen), 1, priors[game % folds]);
      if (!tell) return undefined;
      const row = countHabits(rounds, seen, seen + later).rowOf(tell);
      const chanceInThirds = tell.avoids ? 2 : 1;
      return 3 * totalTimes(countsKeeping(row, tell)) > chanceInThirds * roundsIn(row);
    });

  const offered = (seen: number) => percent(trial(seen).map((kept) => kept !== undefined));
  report("people with a tell after 30 rounds, in %", offered(30), { atLeast: 66 });
  report("people with a tell after 50 rounds, in %", offered(50), { atLeast: 83 });
  report("of those after 30, who keep to it, in %", percent(trial(30).filter((kept) => kept !== undefined)), {
    atLeast: 82,
  });
} else {
  console.log("skipped recorded people: set HUMAN_PLAY to a folder that holds pairs.txt and versus-bots.txt");
}

for (const rules of builtInRules) {
  const draw = createOptimalDraw(rules, createRandom("tells"));
  const game = () => Array.from({ length: 30 }, () => [draw(), draw()] as const);
  const offered = Array.from({ length: size(5000, 10) }, () => findTell(countGame(rules, game())) !== null);
  report(`random players with a tell after 30 rounds under ${rules.name}, in %`, percent(offered), { atMost: 25 });
}

const random = createRandom("avoiding");
const avoiders = [
  { who: "never repeat a sign", next: "stay", avoided: (last?: string) => last },
  { who: "never play scissors", next: "scissors", avoided: () => "scissors" },
];
for (const { who, next, avoided } of avoiders) {
  const told = Array.from({ length: size(2000, 10) }, () => {
    let last: string | undefined;
    const game = Array.from({ length: 30 }, () => {
      last = random.pick(classic.signs.filter((sign) => sign !== avoided(last)));
      return [last, random.pick(classic.signs)] as const;
    });
    const tell = findTell(countGame(classic, game));
    return tell?.avoids === true && tell.next === next && !tell.from && Object.keys(tell.after).length === 0;
  });
  report(`players who ${who}, and are told so after 30 rounds, in %`, percent(told), { atLeast: 90 });
}
