import { signedWhole } from "../numbers.ts";

/** The least of 1, 2, 5, 10, 20, 50… that is at least `least`. */
function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(least, 1)));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

const multiples = (step: number, from: number, to: number) =>
  Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, index) => from + index * step);

interface ChartProps {
  label: string;
  rounds: number;
  /** From round 1 on. */
  points: readonly (readonly [round: number, score: number])[];
  /** The score that the rounds after the last point came to, if they were forfeited. */
  forfeitedTo?: number;
  /** The round to mark. */
  cursor?: number;
  onPoint?(round: number): void;
}

const width = 340;
const height = 130;
/** The room for the scale. */
const left = 42;

/** A score over the rounds. */
export function Chart({ label, rounds, points, forfeitedTo, cursor, onPoint }: ChartProps) {
  const scores = points.map(([, score]) => score);
  const least = Math.min(0, forfeitedTo ?? 0, ...scores);
  const most = Math.max(0, ...scores);
  // The scale covers at least the swing that luck gives, so that noise looks like noise.
  const step = roundStep(Math.max(most - least, Math.sqrt(rounds)) / 4);
  const low = step * Math.floor(least / step);
  const high = Math.max(step * Math.ceil(most / step), low + 2 * step);
  const x = (round: number) => left + ((width - left) * round) / rounds;
  const y = (score: number) => (height * (high - score)) / (high - low);
  const [lastRound, lastScore] = points.at(-1) ?? [0, 0];
  const marked = points.find(([round]) => round === cursor);

  function point({ currentTarget, clientX, buttons }: PointerEvent): void {
    const box = (currentTarget as Element).getBoundingClientRect();
    const pointerX = ((clientX - box.left) / box.width) * (width + 16);
    if (buttons) onPoint?.(Math.round(((pointerX - left) * rounds) / (width - left)));
  }

  return (
    <svg
      class="chart"
      viewBox={`0 -8 ${width + 16} ${height + 28}`}
      role="img"
      aria-label={label}
      onPointerDown={point}
      onPointerMove={point}
    >
      {multiples(step, low, high).map((score) => (
        <>
          <path class={score ? "grid" : "axis"} d={`M${left} ${y(score)}H${width}`} />
          <text class="score" x={left - 5} y={y(score) + 4}>
            {signedWhole(score)}
          </text>
        </>
      ))}
      {multiples(roundStep(rounds / 5), 0, rounds).map((round) => (
        <text class="round" x={x(round)} y={height + 16}>
          {round}
        </text>
      ))}
      <polyline
        class="mark"
        points={[[0, 0] as const, ...points].map(([round, score]) => `${x(round)},${y(score)}`).join(" ")}
      />
      {forfeitedTo !== undefined && (
        <path class="forfeited" d={`M${x(lastRound)} ${y(lastScore)}L${width} ${y(forfeitedTo)}`} />
      )}
      {marked && <path class="cursor" d={`M${x(marked[0])} 0V${height}`} />}
      {marked && <circle class="cursor" cx={x(marked[0])} cy={y(marked[1])} r="4" />}
    </svg>
  );
}
