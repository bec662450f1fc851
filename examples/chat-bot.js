// A chat bot that plays anyone who writes "!rps rock", and keeps a score for each of them.
// To try it, run node examples/chat-bot.js and type lines such as: Ann: !rps rock
import { createInterface } from "node:readline";
import { classic, createRandom, judge, readAnswer } from "rps-console";

const random = createRandom();
const scores = new Map();

/** Returns the reply to a message, or undefined if it isn't for the bot. */
function replyTo(user, message) {
  const [command, ...words] = message.trim().split(/\s+/);
  if (command.toLowerCase() !== "!rps") return undefined;
  const answer = readAnswer(words.join(" "), { rules: classic });
  if (answer.kind !== "sign") return `${user}, write !rps and then rock, paper or scissors.`;

  const mine = random.pick(classic.signs);
  const outcome = judge(classic, answer.sign, mine);
  const score = scores.get(user) ?? { you: 0, me: 0 };
  if (outcome === 1) score.you += 1;
  if (outcome === -1) score.me += 1;
  scores.set(user, score);
  const verdict = { 1: "You win!", 0: "It's a tie.", [-1]: "I win!" }[outcome];
  return `${user}, I chose ${mine}. ${verdict} You ${score.you}, me ${score.me}.`;
}

// The keyboard stands in for the chat. For a real one, call replyTo from its handler of messages.
for await (const line of createInterface({ input: process.stdin })) {
  const [, user = "Friend", message] = /^(?:([^:!]+):)?(.*)/.exec(line);
  const reply = replyTo(user, message);
  if (reply) console.log(reply);
}
