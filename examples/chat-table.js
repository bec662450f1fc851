// Two people play inside a chat bot, each by private message. Neither sees the other's move before both have picked.
// The bot is the host, so they have to trust it.
import {
  classic,
  describeNews,
  dialHost,
  freshMemory,
  Guest,
  Host,
  headline,
  isSeated,
  readAnswer,
  texts,
} from "rps-console";

/** `send(name, text)` writes to one person. Gives the function that takes each private message to the bot. */
function startGame(people, send, onEnd) {
  const memories = people.map(({ name }) => freshMemory(name));
  const terms = { rules: classic, players: 2, firstTo: 1, pick: "winner", timeout: 120, question: "" };
  const host = new Host({ terms, opener: memories[0] });
  const guests = people.map(({ name, language }, seat) => {
    let told;
    const guest = new Guest(memories[seat], {
      dial: dialHost(host),
      remember() {},
      changed(news) {
        if (!isSeated(guest) || !guest.game || guest.parting) return;
        const say = texts[language];
        for (const item of news) for (const line of describeNews(say, guest, item)) send(name, line);
        const standing = headline(say, guest);
        if (standing !== told) send(name, standing);
        told = standing;
        if (guests.some(({ game }) => game?.phase !== "over")) return;
        host.close();
        onEnd();
      },
    });
    return guest;
  });
  return (name, text) => {
    const guest = guests[people.findIndex((person) => person.name === name)];
    const answer = readAnswer(text, { rules: classic });
    if (answer.kind === "sign") guest.pick(answer.sign);
  };
}

// A stand-in for the chat, whose two people answer when they are asked.
const people = [
  { name: "A", language: "en", move: "rock" },
  { name: "B", language: "fr", move: "feuille" },
];
const inboxes = { A: [], B: [] };
await new Promise((resolve) => {
  const receive = startGame(people, deliver, resolve);
  function deliver(name, text) {
    inboxes[name].push(text);
    if (/^(Your move|À vous)/.test(text))
      setTimeout(receive, 0, name, people.find((person) => person.name === name).move);
  }
});
console.log(inboxes.A.at(-2));
console.log(inboxes.B.at(-1));
