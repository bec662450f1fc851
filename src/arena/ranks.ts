// A bot that forfeited takes the place that it has when every match counts for everyone. The others fill the remaining
// places, in their own order. So a crash can't lift a bot, and a rare one costs little.

interface Contender {
  readonly hasForfeited: boolean;
  /** Against the opponents that count for it. */
  readonly mean: number;
  /** Against all its opponents, with a forfeited round as a loss for one side and a win for the other. */
  readonly fullMean: number;
}

/** Best first. Bots with the same mean share a rank, and keep their order. */
export function withRanks<Bot extends Contender>(bots: readonly Bot[]): (Bot & { rank: number })[] {
  const table = [...bots].sort((x, y) => y.fullMean - x.fullMean || Number(x.hasForfeited) - Number(y.hasForfeited));
  const forfeiters = table
    .filter(({ hasForfeited }) => hasForfeited)
    .map((bot) => ({ ...bot, rank: table.findIndex(({ fullMean }) => fullMean === bot.fullMean) + 1 }));

  const freePlaces = table.flatMap(({ hasForfeited }, index) => (hasForfeited ? [] : index + 1));
  const sound = bots.filter(({ hasForfeited }) => !hasForfeited).sort((x, y) => y.mean - x.mean);
  const others = sound.map((bot) => ({
    ...bot,
    rank: freePlaces[sound.findIndex(({ mean }) => mean === bot.mean)] as number,
  }));
  return [...others, ...forfeiters].sort((x, y) => x.rank - y.rank);
}
