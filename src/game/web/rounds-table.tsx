// The rounds of a try at the ladder, in which to look for the character's trick.

import { signName } from "../../engine/language/words.ts";
import { roundsPlayed } from "../../engine/match.ts";
import { classic } from "../../engine/rules/built-in.ts";
import { isSign } from "../../engine/rules/rules.ts";
import { joinWords } from "../../engine/strings.ts";
import { resultOf } from "../../ui/result.ts";
import { Hand } from "../../ui/web/hands.tsx";
import { useSay } from "../../ui/web/language.tsx";
import type { CharacterId } from "../ladder/ladder.ts";
import type { ShownRound } from "../solo.ts";
import type { GamePageText } from "../text/page.ts";
import { Face } from "./faces.tsx";

/** A column for each round. From the top it has the character's cue, if any, then its sign, then the player's. */
export function RoundsTable({ opponent, rounds }: { opponent: CharacterId; rounds: readonly ShownRound[] }) {
  const say = useSay<GamePageText>();
  const { name, cueHeading } = say.characters[opponent];
  return (
    <div class="rounds">
      <p aria-hidden="true">
        {cueHeading && <span>{cueHeading}</span>}
        <span>{name}</span>
        <span>{say.round.you}</span>
      </p>
      {rounds.map(({ round, cue }) => {
        const [mine = "", theirs = ""] = round.signs ?? [];
        const captions = [
          say.round.caption(name, signName(theirs, say.language)),
          say.round.caption(say.round.you, signName(mine, say.language)),
        ];
        const label = joinWords(cue && say.cues[cue][0], captions.join(", "));
        return (
          <p key={roundsPlayed(round.score)} class={resultOf(round.outcome)} role="img" aria-label={label}>
            {cue && (
              <span class={isSign(classic, cue) ? "cue theirs" : "cue"}>
                {isSign(classic, cue) ? <Hand rules={classic} sign={cue} /> : <Face of={opponent} cue={cue} />}
              </span>
            )}
            <span class="theirs">
              <Hand rules={classic} sign={theirs} />
            </span>
            <span>
              <Hand rules={classic} sign={mine} />
            </span>
          </p>
        );
      })}
    </div>
  );
}
