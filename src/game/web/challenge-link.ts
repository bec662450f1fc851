// A shared link opens the rung or the day that it speaks of: #ladder/4, or #ladder/2027-01-05.

import { type Challenge, challengeWithId, idOf } from "../ladder/challenge.ts";

export const fragmentFor = (challenge: Challenge): string => `#ladder/${idOf(challenge)}`;

/** The challenge that the address names, if any. It is taken out of the address, so that a reload doesn't start it again. */
export function takeLinkedChallenge(): Challenge | undefined {
  const [, id = ""] = /^#ladder\/([\d-]+)/.exec(location.hash) ?? [];
  const challenge = challengeWithId(id);
  if (challenge) history.replaceState(null, "", location.pathname + location.search);
  return challenge;
}
