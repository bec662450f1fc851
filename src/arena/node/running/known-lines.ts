// A match is the same few lines, a thousand times. Turning each into bytes and back would cost a tenth of its time.

import { getOrCreate } from "../../../engine/collections.ts";
import { cachedPerRules, type Rules, type Sign } from "../../../engine/rules/rules.ts";

/** Makes the function that gives a round's line as bytes. Each is worded once. */
export function roundLines(word: (own: Sign, opponent: Sign) => string): (own: Sign, opponent: Sign) => Buffer {
  const byOwn = new Map<Sign, Map<Sign, Buffer>>();
  function add(own: Sign, opponent: Sign): Buffer {
    const line = Buffer.from(word(own, opponent));
    getOrCreate(byOwn, own, () => new Map()).set(opponent, line);
    return line;
  }
  return (own, opponent) => byOwn.get(own)?.get(opponent) ?? add(own, opponent);
}

const answersUnder = cachedPerRules(({ signs }) => signs.map((sign) => ({ sign, line: Buffer.from(`${sign}\n`) })));

/** Makes the function that gives a sign if the bytes are exactly that sign's line. */
export function answerReader(rules: Rules): (buffer: Buffer, length: number) => Sign | undefined {
  const answers = answersUnder(rules);
  return (buffer, length) => {
    for (const { sign, line } of answers) {
      let same = 0;
      while (same < length && buffer[same] === line[same]) same++;
      if (same === length && length === line.length) return sign;
    }
    return undefined;
  };
}
