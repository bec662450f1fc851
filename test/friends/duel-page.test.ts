// A duel by link, on the exported page, under a path on a plain static host.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { movesOf } from "../../src/friends/link-duel/duel.ts";
import { readDuel, writeFragment } from "../../src/friends/link-duel/link.ts";
import { tagOf } from "../../src/friends/link-duel/wording.ts";
import { chromium, webkit } from "../support/phones.ts";
import { root, rps, scratch } from "../support/rps.ts";
import { describeWith } from "../support/tools.ts";

async function staticSite() {
  const folder = scratch();
  await rps(["serve", "--export", folder]);
  const page = readFileSync(join(folder, "index.html"));
  const server = createServer(({ url }, response) =>
    url === "/rps/"
      ? response.writeHead(200, { "Content-Type": "text/html" }).end(page)
      : response.writeHead(404).end(),
  ).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/rps/`;
}

/** The link at the end of the message that the page offers to send. */
const offeredLink = (phone) => phone.run(() => document.querySelector(".message").textContent.split("\n").at(-1));

async function pickThrice(phone, sign, confirm, next) {
  await phone.shows("is a loss");
  for (let count = 0; count < 3; count++) await phone.tap(sign);
  await phone.tap(confirm);
  await phone.shows(next);
  const link = await offeredLink(phone);
  await phone.shows(new RegExp(`Duel (${tagOf(readDuel(link))})[^]*\\(duel \\1\\)`));
  return link;
}

async function challenge(phone) {
  const ann = await phone(await staticSite());
  await ann.tap("Friends");
  await ann.sit("Ann");
  return { ann, link: await pickThrice(ann, "Rock", "Make the challenge", "Send this to a friend") };
}

async function reply(phone, link, name = "Bob", sign = "Paper") {
  const bob = await phone(link);
  await bob.shows(/Who buys lunch\?\s+Duel [0-9A-F]{4}\s+Ann challenges you/);
  await bob.sit(name);
  return { bob, link: await pickThrice(bob, sign, "Make my reply", "Send your reply to Ann") };
}

for (const { name, found, phones } of [chromium, webkit]) {
  describeWith(name, found, `a duel by link in ${name}`, () => {
    const phone = phones();

    test("is settled in three links, through reloads, with no word of seals", async () => {
      const { ann, link } = await challenge(phone);
      await ann.reload();
      await ann.tap("Friends");
      await ann.tap("Who buys lunch?");
      await ann.tap("Copy the challenge");
      await ann.tap("All duels");
      await ann.shows("Waiting for a reply");
      const { bob, link: answer } = await reply(phone, link);
      const [code] = /Code:( [0-9a-f]{4}){5}/.exec(await bob.text());
      await bob.open(link);
      await bob.shows("Send your reply to Ann");
      await ann.open(answer);
      await ann.tap("It is the first");
      await ann.shows(/You lose, and have to do it\.[\s\S]*Now send the result to Bob/);
      await bob.open(await offeredLink(ann));
      await bob.shows(/You are safe\. Ann loses[\s\S]*holds your own reply/);
      for (const one of [ann, bob]) {
        expect(await one.text()).toContain(`Duel ${tagOf(readDuel(link))} · `);
        expect(await one.text()).toContain(code);
        expect(await one.text()).not.toMatch(/seal|key|hash/i);
        expect(await one.violations()).toEqual([]);
      }
      await bob.tap("All duels");
      await bob.shows("You are safe.");
      await bob.tap("Who buys lunch?");
      await bob.tap("Rematch");
      const rematch = await pickThrice(bob, "Rock", "Make the challenge", "Send this to a friend");
      expect(readDuel(rematch)).toMatchObject({ challenger: "Bob", question: "Who buys lunch?", pick: "loser" });
    });
  });
}

describeWith("Chromium", chromium.found, "a duel's link in the wrong hands", () => {
  const phone = chromium.phones();
  const withFragment = (link, duel) => link.replace(/#.*/, writeFragment(duel));

  test("a reply in a chat app's own browser is pasted into the first, and a later one doesn't count", async () => {
    const { ann, link } = await challenge(phone);
    const { link: answer } = await reply(phone, link);
    const inApp = await phone(answer);
    await inApp.shows("your chat app may have opened a browser of its own");
    await ann.tap("All duels");
    await ann.tap("Or paste a link");
    await ann.page.keyboard.insertText(`Bob has picked: ${answer}.`);
    await ann.tap("Open");
    await ann.tap("It is the first");
    await ann.shows("You lose");
    await inApp.open(await offeredLink(ann));
    await inApp.shows(/Ann loses[\s\S]*only if the first reply in the chat, from anyone, is Bob's/);

    const second = { ...readDuel(link), reply: { name: "Bob", ...movesOf(["scissors", "rock", "rock"]) } };
    await ann.open(withFragment(link, second));
    await ann.shows(/you settled this duel with another[\s\S]*You lose/);
  });

  test("a reply under the friend's name isn't taken for theirs, and a cut link says so", async () => {
    const { ann, link } = await challenge(phone);
    const { bob } = await reply(phone, link);
    const own = { ...readDuel(link), reply: { name: "Bob", ...movesOf(["scissors", "rock", "rock"]) } };
    await ann.open(withFragment(link, own));
    await ann.tap("It is the first");
    await ann.shows("You are safe");
    const forged = await offeredLink(ann);
    await bob.open(forged);
    await bob.shows(/Another Bob's reply was used, not yours[\s\S]*If yours was the first, Ann still owes you/);
    expect(await bob.text()).not.toContain("You lose");
    await bob.open(forged.slice(0, -20));
    await bob.shows("cut short");
  });

  test("of two friends who answer, the first counts, and the other sees who played and is done", async () => {
    const { ann, link } = await challenge(phone);
    const [first, second] = await Promise.all([reply(phone, link), reply(phone, link, "Cy", "Scissors")]);
    await ann.tap("All duels");
    await ann.page.getByLabel("Or paste a link").fill(`${first.link} ${second.link}`);
    await ann.tap("Open");
    await ann.shows("Bob has replied");
    await ann.tap("It is the first");
    const cy = second.bob;
    await cy.open(await offeredLink(ann));
    await cy.shows(/Bob's reply was used, not yours[\s\S]*Ann loses/);
    await cy.tap("All duels");
    await cy.reload();
    await cy.shows("Bob's reply was used, not yours");
    expect(await cy.text()).not.toMatch(/Waiting|Your move/);
  });

  test("a mail with a rematch on top, and the old result below, offers both", async () => {
    const { ann, link } = await challenge(phone);
    const { bob, link: answer } = await reply(phone, link);
    await ann.open(answer);
    await ann.tap("It is the first");
    await ann.shows(`Tap to check it (duel ${tagOf(readDuel(link))})`);
    const result = await offeredLink(ann);
    await ann.tap("Rematch");
    const rematch = await pickThrice(ann, "Rock", "Make the challenge", "Send this to a friend");
    await bob.tap("All duels");
    await bob.page.getByLabel("Or paste a link").fill(`Again? ${rematch} > ${result}`);
    await bob.tap("Open");
    await bob.shows(/Which one\?\s+A challenge[\s\S]*A result/);
    expect(await bob.violations()).toEqual([]);
    await bob.tap("A challenge");
    await bob.shows(new RegExp(`Duel ${tagOf(readDuel(rematch))}\\s+Ann challenges you`));
  });

  test("a challenger whose key is gone is told so, and is offered a new duel", async () => {
    const { ann, link } = await challenge(phone);
    await ann.tap("Forget this duel");
    await ann.shows(/Forget duel [0-9A-F]{4}\? You won't be able to send its result, and that counts as a loss/);
    await ann.tap("Forget this duel");
    const answer = { ...readDuel(link), reply: { name: "Bob", ...movesOf(["rock", "rock", "rock"]) } };
    await ann.page.getByLabel("Or paste a link").fill(withFragment(link, answer));
    await ann.tap("Open");
    await ann.shows("there can be no result");
    await ann.tap("Make a new challenge");
    await ann.shows("What does the game settle?");
  });

  test("on a home network it warns, and a typed question and its loser outlast Back", async () => {
    const site = await staticSite();
    const ann = await phone("about:blank");
    await ann.page.route("http://192.168.1.20/**", async (route) =>
      route.fulfill({ response: await route.fetch({ url: site }) }),
    );
    await ann.open("http://192.168.1.20/#friends");
    await ann.shows("friends elsewhere can't open its links");
    await ann.page.locator("[name=question]").fill("Who washes up?");
    await ann.sit("Ann");
    await ann.shows("Pick your first sign");
    await ann.page.goBack();
    await ann.shows("What does the game settle?");
    const fields = await ann.run(() => Object.fromEntries(new FormData(document.querySelector("form"))));
    expect(fields).toMatchObject({ question: "Who washes up?", pick: "loser" });
  });

  test("a challenge and its key that version 0.3.0 stored are settled by a reply that it made", async () => {
    const { storage, reply, result } = JSON.parse(readFileSync(join(root, "test/friends/fixtures/duel1.json"), "utf8"));
    const site = await staticSite();
    const ann = await phone(`${site}#friends`);
    await ann.run((items) => void Object.assign(localStorage, items), storage);
    await ann.reload();
    await ann.shows(/Qui paie le café \?\s+Duel [0-9A-F]{4} · [\s\S]*Waiting for a reply/);
    await ann.open(site + reply);
    await ann.tap("It is the first");
    await ann.shows("Now send the result to Zoé");
    expect(await offeredLink(ann)).toBe(site + result);
  });

  test("a browser that keeps nothing makes no challenge", async () => {
    const ann = await phone(`${await staticSite()}#friends`);
    await ann.run(() => void Object.assign(Storage.prototype, { setItem() {} }));
    await ann.sit("Ann");
    for (const label of ["Rock", "Paper", "Rock", "Make the challenge"]) await ann.tap(label);
    await ann.shows("This browser won't keep anything");
  });
});
