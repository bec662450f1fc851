// Who plays next: everyone at the table, unless they choose to watch. The host acts on this, and the guests word it.
import type { Knockout } from "./knockout.ts";
import { type Company, limits, type Person, type Terms } from "./messages.ts";

/** False for someone who took the name of one of its players afterwards. */
export const isPlayerIn = (game: Knockout | undefined, { name, firstGame }: Person): boolean =>
  firstGame <= (game?.number ?? 0) && game?.players.has(name) === true;

export const seatsIn = ({ players }: Terms): number => players ?? limits.players;

/** The game that would follow `lastGame`. If there are too few seats, that game's players come first, then the earliest. */
export function nextGame({ people, opener, openerGone }: Company, lastGame: Knockout | undefined, terms: Terms) {
  const playedLast = (person: Person) => isPlayerIn(lastGame, person);
  const wanting = people.filter(({ here, watches }) => here && !watches);
  const queue = [...wanting.filter(playedLast), ...wanting.filter((person) => !playedLast(person))];
  const seated = queue.slice(0, seatsIn(terms));
  const undecided = seated.filter(({ ready }) => !ready).map(({ name }) => name);
  const ready = queue.filter((person) => person.ready).map(({ name }) => name);
  const isRematch = seated.some(playedLast);
  // The opener may only have left the page to paste the result.
  const awayOpener = people.find(({ name, here, watches }) => name === opener && !here && !watches);
  if (isRematch && awayOpener && !openerGone) undecided.push(awayOpener.name);
  const missing = Math.max(0, (isRematch ? 2 : (terms.players ?? 2)) - seated.length);
  const needsStart = !isRematch && terms.players === undefined;
  return {
    /** Those who would play if it began now. */
    players: ready.slice(0, seatsIn(terms)),
    /** Those whom it waits for. */
    undecided,
    /** Those who want to play, but have no seat. */
    unseated: queue.slice(seated.length).map(({ name }) => name),
    /** How many more people must come. */
    missing,
    isRematch,
    /** Whether it begins with nobody saying "start". */
    isDue: !needsStart && missing === 0 && undecided.length === 0,
  };
}
