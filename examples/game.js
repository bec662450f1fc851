// Rock, Paper, Scissors against the computer. To play it: node examples/game.js
import { createInterface } from "node:readline";
import { classic, createRandom, judge, readAnswer } from "rps-console";

const random = createRandom();
const score = { you: 0, computer: 0 };

function playRound(yours) {
  const theirs = random.pick(classic.signs);
  console.log(`You chose ${yours}. The computer chose ${theirs}.`);

  const outcome = judge(classic, yours, theirs);
  if (outcome === 1) {
    score.you += 1;
    console.log("You win!");
  } else if (outcome === -1) {
    score.computer += 1;
    console.log("The computer wins.");
  } else {
    console.log("It's a tie.");
  }
}

const keyboard = createInterface({ input: process.stdin });
console.log("Rock, paper or scissors? Type q to quit.");
for await (const line of keyboard) {
  // It understands "rock", "R", "1", "pierre" and ✊ alike.
  const answer = readAnswer(line, { rules: classic });
  if (answer.kind === "quit") break;
  if (answer.kind === "sign") playRound(answer.sign);
  else console.log("Sorry, I don't know that one.");
  console.log("Rock, paper or scissors?");
}
keyboard.close();
console.log(`Final score: you ${score.you}, the computer ${score.computer}.`);
