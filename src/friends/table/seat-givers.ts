import type { Knockout } from "./knockout.ts";
import type { Company } from "./messages.ts";
import { isPlayerIn } from "./next-game.ts";

/** Who may give this guest's seat to another browser, or refuse to. See "Getting a seat back" in docs/friends/tables.md. */
export function seatGivers(
  name: string,
  { people, opener, openerGone }: Company,
  game: Knockout | undefined,
): string[] {
  const here = people.filter((person) => person.here);
  const names = here.map((person) => person.name);
  if (names.includes(name)) return game?.inPlay ? [] : names.filter((giver) => giver === name || giver === opener);
  // An opener often steps away to paste the link, and the table mustn't be taken from them meanwhile.
  if (!game?.inPlay) return name === opener && !openerGone ? [] : names;
  const entitled = here
    .filter((person) => isPlayerIn(game, person) || person.name === opener)
    .map((giver) => giver.name);
  const neutral = entitled.filter((giver) => giver !== game.duelOf(name)?.opponentOf(name));
  return neutral.length > 0 ? neutral : entitled;
}
