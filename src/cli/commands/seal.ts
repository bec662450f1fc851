import { friendsText } from "../../core/language/friends.ts";
import { printable, toJson } from "../../core/language/text.ts";
import { createKey, sealOf } from "../../core/seal.ts";
import { wrap } from "../../terminal/display.ts";
import { defineCommand } from "../command.ts";
import { rulesOption } from "../options.ts";
import { rulesArgument, signArgument } from "../rules-argument.ts";

/** Quoted if need be, so that it can be pasted into a command. */
function shellWord(text: string): string {
  return /^[\p{L}\p{N}_./:-]+$/u.test(text) ? text : `'${printable(text).replaceAll("'", "'\\''")}'`;
}

export const command = defineCommand({
  name: "seal",
  operands: ["SIGN"],
  options: { rules: rulesOption, json: "flag" },

  async run(context, { rules: named, json }, [given = ""]) {
    const rules = await rulesArgument(context.language, named);
    const { output, display } = context;
    const say = friendsText[context.language];
    const key = createKey(signArgument(context.language, rules, given));
    const seal = sealOf(key);
    if (json) return output.print(toJson({ seal, key }));
    const { green, red } = display.colours;
    const step = (text: string, value: string) => [...wrap(text, display.columns), `  ${value}`];
    const check = `rps open SEAL KEY --against ${say.seal.theirMove}${named ? ` --rules ${shellWord(named)}` : ""}`;
    output.print(
      ...step(say.seal.post, green(seal)),
      "",
      ...step(say.seal.keep, red(key)),
      "",
      ...step(say.seal.check, check),
    );
  },
});
