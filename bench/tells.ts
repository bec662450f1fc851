// How often a tell is offered, and how often it holds. The priors are fitted on other people's games.

import { isShift } from "../src/core/habits/habit.ts";
import { type Row, total } from "../src/core/habits/tally.ts";
import { findTell } from "../src/core/habits/tell.ts";
import { createRandom } from "../src/core/random.ts";
import { classic } from "../src/core/rules/built-in.ts";
import { fitPriors, readRecordings, tallyOf } from "../tools/human-play.ts";
import { report } from "./report.ts";

const [folds, seen, next] = [5, 30, 100];
const percent = (flags: readonly boolean[]) => (100 * flags.filter(Boolean).length) / flags.length;

const folder = process.env.HUMAN_PLAY;
if (folder) {
  const recordings = readRecordings(folder);
  const priors = Array.from({ length: folds }, (_, fold) =>
    fitPriors(recordings.filter(({ game }) => game % folds !== fold)),
  );

  /** For each person, whether the tell from the rounds after `start` held, or undefined if there was none. */
  const trial = (start: number) =>
    recordings.map(({ game, rounds: all }) => {
      const rounds = all.slice(start);
      const tell = findTell(tallyOf(rounds, 0, seen), 1, priors[game % folds]);
      if (!tell) return undefined;
      const isSame = ({ family, after }: Row) =>
        (family.response === "shift") === isShift(tell.next) && JSON.stringify(after) === JSON.stringify(tell.after);
      const counts = [
        ...(tallyOf(rounds, seen, seen + next)
          .rows.find(isSame)
          ?.counts.values() ?? []),
      ];
      return 3 * total(counts.filter((count) => count.next === tell.next)) > total(counts);
    });

  const first = trial(0);
  const later = [40, 80, 120, 160].flatMap(trial).filter((held) => held !== undefined);
  report(`people with a tell after ${seen} rounds, in %`, percent(first.map((held) => held !== undefined)), {
    atLeast: 85,
  });
  report(
    `of those, above chance over their next ${next}, in %`,
    percent(first.filter((held) => held !== undefined)),
    { atLeast: 77 },
    `${percent(later).toFixed(0)} when starting later in their games`,
  );
} else {
  console.log("skipped recorded people: set HUMAN_PLAY to a folder that holds pairs.txt and versus-bots.txt");
}

const random = createRandom("tells");
const tells = Array.from({ length: 2000 }, () =>
  findTell(
    tallyOf(Array.from({ length: seen }, () => [random.pick(classic.signs), random.pick(classic.signs)] as const)),
  ),
);
report(
  `random players told of an established habit after ${seen} rounds, in %`,
  percent(tells.map((tell) => tell?.established === true)),
  { atMost: 5 },
  `${percent(tells.map((tell) => tell?.established === false)).toFixed(0)}% are offered a hunch`,
);
