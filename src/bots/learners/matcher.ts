import { longestRepeat } from "../predictors/history.ts";
import { learner } from "./learner.ts";

/**
 * History matching, as in Dan Egnor's Iocaine Powder and the "rfind" bots of rpscontest: finds the last time that play went
 * most as it has just gone, and expects what came next. To beat it, repeat a sequence and then end it differently.
 */
export const matcher = learner((history) => () => {
  const distance = history.both.repeatDistance(longestRepeat);
  return distance > 0 ? history.matrix.replyTo(history.opponent.ago(distance)) : undefined;
});
