import type { BotSetup } from "../bots/bot.ts";
import { botNames, bots as unchecked } from "../bots/catalogue.ts";

function checkedFactory(name: keyof typeof unchecked) {
  return (setup: BotSetup) => {
    if (setup?.rules?.signs && typeof setup.random?.pick === "function") return unchecked[name](setup);
    throw new TypeError(`Expected a setup for ${name}, such as { rules: classic, rounds: 0, random: createRandom() }`);
  };
}

/** The built-in bots. For programs without types, each says what it expected if it is given no proper setup. */
export const bots = Object.fromEntries(botNames.map((name) => [name, checkedFactory(name)])) as typeof unchecked;
