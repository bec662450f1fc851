import { bots } from "../../bots/catalogue.ts";
import { type Format, roundLimit } from "../../match/format.ts";
import { createRandom } from "../../random/random.ts";
import { classic } from "../../rules/rule-sets.ts";
import { playGame } from "../../terminal/game/game.ts";
import { refuseTogether } from "../arguments.ts";
import { defineCommand } from "../command.ts";
import { oddNumber, oneOf, rulesOption, text, type Values, wholeNumber } from "../options.ts";

const options = {
  rounds: wholeNumber(1, roundLimit),
  "first-to": wholeNumber(1, roundLimit),
  "best-of": oddNumber(roundLimit - 1),
  marking: "flag",
  rules: rulesOption,
  opponent: { ...oneOf(bots), placeholder: "BOT" },
  keys: "flag",
  seed: text("S"),
  prove: "flag",
  json: "flag",
} as const;

/** Undefined when the player is still to be asked for the number of rounds. */
function formatOf(values: Values<typeof options>): Format | undefined {
  if (values.rounds) return { kind: "rounds", rounds: values.rounds };
  if (values["first-to"]) return { kind: "first-to", wins: values["first-to"] };
  if (values["best-of"]) return { kind: "first-to", wins: (values["best-of"] + 1) / 2 };
  return values.marking ? undefined : { kind: "open" };
}

export const command = defineCommand({
  operands: [],
  options,
  describe: (say) => say.play,

  async run(context, values) {
    const { say, language, stdin } = context;
    refuseTogether(say, values, ["rounds", "first-to", "best-of"]);
    refuseTogether(say, values, ["marking", "first-to", "best-of"]);
    const { rules = classic, marking = false, prove = false, json = false, opponent = bots.random } = values;

    await playGame(context, {
      say,
      menu: { rules, language, first: marking ? 0 : 1 },
      marking,
      keys: Boolean(values.keys && stdin.isTTY),
      bestOf: values["best-of"],
      format: formatOf(values),
      prove,
      json,
      seatOpponent: (rounds) => opponent({ rules, rounds, random: createRandom(values.seed) }),
    });
  },
});
