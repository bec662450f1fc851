import { expect, test } from "vitest";
import { Withdrawals } from "./withdrawals.ts";

const member = { name: "class/slow.py", origin: { kind: "member", member: "slow.py" } };
const plan = { ranked: 2, entrants: [member, { name: "named.py", origin: { kind: "named" } }] };
const sideOf = (letter) => ({ forfeit: { t: { reason: "timeout" }, c: { reason: "crash" } }[letter] });

/** Who is withdrawn after these matches, in which both bots time out (t), crash (c) or play (.). */
function withdrawnAfter(matches) {
  const withdrawals = new Withdrawals(plan);
  for (const letter of matches) withdrawals.add([0, 1], { sides: [sideOf(letter), sideOf(letter)] });
  return [...withdrawals.bots.values()].map(({ name }) => name);
}

test.each([
  ["ttt", ["class/slow.py"]],
  ["t...t...................t", ["class/slow.py"]],
  ["tt", []],
  ["cccc", []],
])("after the matches %s, %j is withdrawn", (matches, withdrawn) => {
  expect(withdrawnAfter(matches)).toEqual(withdrawn);
});
