import { expect, test } from "vitest";
import { classic } from "../../src/engine/rules/built-in.ts";
import { openTable } from "../../src/friends/table/open-table.ts";
import { freshMemory } from "../../src/friends/table/protocol.ts";
import { chromium, webkit } from "../support/phones.ts";
import { patiently } from "../support/rps.ts";
import { duel, largeRules, ruleFile } from "../support/rules.ts";
import { describeWith } from "../support/tools.ts";
import { nginx, proxy } from "./support/nginx.ts";
import { finals, freePort, guest, hasEvent, host, hostOn, relay, seated, serve } from "./support/table.ts";

const rounds = ({ events }) => events.filter(({ event }) => event === "round");

for (const { name, found, phones } of [chromium, webkit]) {
  describeWith(name, found, `the page in ${name}`, () => {
    const phone = phones();

    test("a double tap is one pick, however soon the round is decided", async () => {
      const ann = await host(["--first-to", "3"], "rock\n".repeat(9));
      const bob = await phone(ann.link);
      await bob.sit("Bob");
      for (const [played, gap] of [80, 250].entries()) {
        await bob.shows("Your move against Ann");
        await bob.doubleTap("Paper", gap);
        await bob.shows("You take the round: paper covers rock.");
        await bob.shows("Your move against Ann");
        expect(rounds(ann)).toHaveLength(played + 1);
      }
    });

    test("a pick survives a failed reload, and a cut", async () => {
      const ann = await host();
      const network = await relay(ann);
      const bob = await phone(network.link);
      await bob.sit("Bob");
      await bob.tap("Paper");
      await bob.shows("Your pick is in.");
      network.dropSockets(1);
      await bob.reload();
      await bob.shows("Waiting for Ann…");

      network.goDown();
      await bob.shows("Trying again");
      ann.child.stdin.end("rock\n");
      await hasEvent(ann, "final");
      network.comeUp();
      await bob.shows("You win!");
      expect(await finals(ann)).toMatchObject([{ winner: "Bob" }]);
    });

    test("a phone opens a table, starts with whoever came, plays again and keeps the result", async () => {
      const ann = await phone((await serve()).url);
      await ann.tap("Friends");
      await ann.tap("Open a table");
      await ann.shows("Settle it with friends");
      expect(await ann.violations()).toEqual([]);
      await ann.sit("Ann");
      await ann.shows("Waiting for friends to join…");
      expect(await ann.violations()).toEqual([]);

      const bob = await seated(await ann.run(() => document.querySelector("input[readonly]").value), "Bob", "rock");
      await ann.tap("Start with 2");
      await ann.shows("Your move against Bob");
      expect(await ann.violations()).toEqual([]);
      await ann.tap("Paper");
      await ann.shows("You are safe. Bob loses, and has to do it.");
      await ann.tap("Rematch");
      await ann.shows("Waiting for Bob…");
      bob.ask({ type: "ready", ready: true });
      await ann.tap("Scissors");
      await ann.shows("You lose, and have to do it.");

      await ann.reload();
      await ann.shows(/^Who buys lunch\?[\s\S]*You lose, and have to do it\.[\s\S]*Games lost: Ann 1, Bob 1\./);
      await ann.run(() =>
        addEventListener("copy", ({ clipboardData }) =>
          Object.assign(window, { copied: clipboardData.getData("text/plain") }),
        ),
      );
      await ann.tap("Copy the result");
      await ann.shows("Copied");
      expect(await ann.run(() => window.copied)).toBe("Who buys lunch? Ann loses, and has to do it.");
      expect(await ann.violations()).toEqual([]);
    });
  });
}

describeWith("Chromium", chromium.found, "the page", () => {
  const phone = chromium.phones();

  test("plays by keyboard alone over plain http, and keeps everyone's words as text", async () => {
    const ann = await host(["--question", "<b>Lunch</b>?", "--rules", ruleFile(duel)], "video-game\n");
    // Unlike 127.0.0.1, this name is no secure context, just as an address on a home network isn't.
    const link = ann.link.replace("127.0.0.1", "rps.test");
    const bob = await phone(link);
    expect(await bob.run(() => isSecureContext)).toBe(false);
    await bob.shows("<b>Lunch</b>?\nEnglish");
    await bob.shows("Ann opened this table.");
    await bob.sit("<i>Bob");
    await bob.page.getByRole("button", { name: "<img src=x>", disabled: false }).focus();
    await bob.page.keyboard.press("Space");
    await bob.shows(/You win![\s\S]*<img src=x> hacks video-game/);
    expect(await finals(ann)).toMatchObject([{ winner: "<i>Bob" }]);
    expect([await bob.page.locator("h1 b, img, p i").count(), new Set(bob.requests)]).toEqual([0, new Set([link])]);
  });

  test("a round of five signs fits the smallest phone, in the dark, and its buttons never move", async () => {
    const ann = await host([
      "--rules",
      "spock",
      "--first-to",
      "2",
      "--timeout",
      "25",
      "--question",
      "Qui ? ".repeat(30),
    ]);
    const zoe = await phone(ann.link, { locale: "fr-FR", colorScheme: "dark" });
    const layout = () =>
      zoe.run(() => ({
        size: [document.documentElement.scrollWidth, document.documentElement.scrollHeight],
        buttons: [...document.querySelectorAll(".signs button")].map((button) =>
          button.getBoundingClientRect().toJSON(),
        ),
      }));
    await zoe.sit("Zoé");
    await zoe.shows(/À vous de jouer contre Ann[\s\S]*Il vous reste 2\d s/);
    const first = await layout();
    expect(first.size).toEqual([320, 568]);
    expect(first.buttons.filter(({ bottom, height }) => bottom <= 568 && height >= 56)).toHaveLength(5);
    await zoe.tap("Lézard");
    await zoe.shows("On attend Ann…");
    expect(await layout()).toEqual(first);
    ann.child.stdin.write("spock\n");
    await zoe.page.getByText("Vous gagnez la manche\u00a0: le lézard empoisonne Spock.", { exact: true }).waitFor();
    expect(await layout()).toEqual(first);
    expect(await zoe.run(() => document.querySelector(".verdict").textContent)).toContain("manche\u00a0:");
    await zoe.shows("À vous de jouer");
    expect(await zoe.violations()).toEqual([]);
  });

  test.each([
    ["no-preference", true],
    ["reduce", false],
  ])("with a preference for motion of %s, the hands move: %s", async (reducedMotion, move) => {
    const bob = await phone((await host([], "rock\n")).link, { reducedMotion });
    await bob.run(() => addEventListener("animationstart", () => Object.assign(window, { moved: true })));
    await bob.sit("Bob");
    await bob.tap("Paper");
    await bob.shows("You win!");
    expect(await bob.run(() => window.moved === true)).toBe(move);
  });

  test("a phone that sleeps through a result is dealt in again, and sees that result on waking", async () => {
    const opener = freshMemory("Ann");
    const terms = { rules: classic, firstTo: 1, pick: "loser", timeout: 60, question: "" };
    const link = await openTable(new URL((await serve()).url), terms, opener);
    const ann = await seated(link, "Ann", undefined, opener);
    const network = await relay({ link: link.href, port: link.port });
    const bob = await phone(network.link);
    await bob.page.clock.install().then(() => bob.reload());
    await bob.sit("Bob");
    await bob.shows("Waiting for Ann to start");
    ann.ask({ type: "start" });
    await bob.tap("Rock");
    await bob.shows("Your pick is in.");
    network.goDown();
    ann.pick("paper");
    await expect.poll(() => ann.game.result, patiently).toBe("Bob");
    ann.ask({ type: "start" });
    await expect.poll(() => ann.game.number, patiently).toBe(2);
    network.comeUp();
    await bob.shows(/Game 1: Bob loses, and has to do it\.\s+Your move against Ann/);
    await bob.page.clock.runFor(10_500);
    await expect.poll(bob.text, patiently).not.toContain("Game 1");
  });

  test("two tabs share one seat and its pick", async () => {
    const ann = await host();
    const old = await phone(ann.link);
    await old.sit("Bob");
    await old.shows("Your move");
    const fresh = await old.page.context().newPage();
    await fresh.goto(ann.link);
    await fresh.getByRole("button", { name: "Paper" }).click();
    await old.shows("Your pick is in.");
    ann.child.stdin.end("rock\n");
    await old.shows("You win!");
  });

  test("the screen is kept on in the lobby and in a duel, but not over a result", async () => {
    const ann = await host(["--players", "3"], "rock\n".repeat(9));
    const bob = await phone(ann.link);
    await bob.run(() => {
      window.locks = 0;
      navigator.wakeLock.request = async () => [window.locks++, { release: () => window.locks-- }][1];
    });
    const hasLocks = (count) => expect.poll(() => bob.run(() => window.locks), patiently).toBe(count);
    await bob.sit("Bob");
    await hasLocks(1);
    await seated(ann.link, "Cy", "paper");
    await bob.shows("Your move");
    await hasLocks(1);
    ann.child.kill("SIGINT");
    await bob.shows("Picked at random for");
    await hasLocks(0);
  });

  test("where the screen is kept on only after a tap, as on Safari, a reloaded page asks for one", async () => {
    const bob = await phone((await host(["--players", "3"])).link);
    await bob.sit("Bob");
    await bob.shows("Waiting for 1 more player…");
    await bob.page.addInitScript(() => {
      let isTapped = false;
      addEventListener("pointerdown", () => (isTapped = true));
      navigator.wakeLock.request = async () => {
        if (!isTapped) throw new DOMException("Permission was denied", "NotAllowedError");
        window.isLocked = true;
      };
    });
    await bob.reload();
    await bob.shows("Tap anywhere to keep the screen on.");
    await bob.tapAt([5, 100]);
    await expect.poll(() => bob.run(() => window.isLocked), patiently).toBe(true);
    expect(await bob.text()).not.toContain("Tap anywhere");
  });

  test("setting the phone's clock doesn't change the time left", async () => {
    const bob = await phone((await host()).link);
    await bob.sit("Bob");
    await bob.shows(/You have \d\d s left/);
    const secondsLeft = async () => Number(/You have (\d+) s left/.exec(await bob.text())[1]);
    await bob.run(() => {
      const { now } = Date;
      Date.now = () => now() + 3_600_000;
    });
    const before = await secondsLeft();
    await expect.poll(secondsLeft, patiently).toBeLessThan(before);
    expect(await secondsLeft()).toBeGreaterThan(20);
  });

  test("Start on a dead connection is seen to wait, and is given up aloud", async () => {
    const server = await serve();
    const network = await relay({ link: server.url, port: server.port });
    const ann = await phone(`${network.link}friends`);
    await ann.sit("Ann");
    await ann.shows("Waiting for friends");
    await seated(new URL(new URL(ann.page.url()).pathname, server.url), "Bob");
    await ann.shows("Start with 2");
    network.stall();
    await ann.tap("Start with 2");
    await ann.shows("Still waiting for the table to confirm your request for a game.");
    network.cut();
    network.comeUp();
    await ann.shows("The table didn't get your request for a game in time.");
    await ann.tap("Start with 2");
    await ann.shows("Your move against Bob");
    expect(await ann.text()).not.toContain("didn't get");
  });

  test("in a duel, a notice covers nothing and goes, and a dead host leaves the menu and a way on", async () => {
    const server = await serve();
    const ann = await hostOn(server.url, ["--pick", "loser"]);
    const bob = await phone(ann.link);
    await bob.page.clock.install().then(() => bob.reload());
    await bob.sit("Bob");
    await bob.shows("Your move");
    const overlaps = () =>
      bob.run(() => {
        const parts = "header, .notices > :not(:empty), .headline, .stakes, .stage, .verdict, .signs";
        const boxes = [...document.querySelectorAll(parts)].map((part) => part.getBoundingClientRect());
        const isTooLong = boxes.at(-1).bottom > innerHeight;
        return isTooLong || boxes.some(({ top }, index) => index > 0 && top < boxes[index - 1].bottom - 4);
      });
    (await seated(ann.link, "Cy")).quit();
    await bob.shows("Cy is no longer here.");
    expect(await overlaps()).toBe(false);
    await bob.page.clock.runFor(5500);
    await expect.poll(bob.text, patiently).not.toContain("Cy is no longer here.");

    server.child.kill("SIGKILL");
    await bob.shows("Trying again");
    expect(await overlaps()).toBe(false);
    await bob.tap("Players and rules");
    await bob.shows("Open a new table");
    await bob.tap("Close");
    await bob.page.clock.runFor(40_000);
    await bob.shows(
      /The host has probably gone[\s\S]*The result of game 1 is unknown here: ask the others[\s\S]*Open a new table/,
    );
    expect(await bob.text()).not.toContain("at risk");
  });

  test("101 signs with long verbs are played from a phone, at a table on a server", async () => {
    const ann = await hostOn((await serve()).url, ["--rules", ruleFile(largeRules())], "sign a0\n");
    const bob = await phone(ann.link);
    await bob.sit("Bob");
    await bob.page.getByRole("button", { name: "Sign W100" }).click();
    await bob.shows("Sign W100 keeps the whole crew far too busy to notice the Sign A0");
    expect(await finals(ann)).toMatchObject([{ winner: "Bob" }]);
  });

  /** Ann opens a table on the page, with the defaults, and these friends join it on phones. */
  async function gathering(names, { url, ...options } = {}) {
    const ann = await phone(`${url ?? (await serve()).url}friends`, options);
    await ann.sit("Ann");
    await ann.shows("Waiting for friends");
    const link = ann.page.url();
    const friends = [];
    for (const name of names) {
      friends.push(await phone(link, options));
      await friends.at(-1).sit(name);
      await ann.shows(name);
    }
    return { ann, link, friends };
  }

  test("three play, a latecomer sees the hands, and a rematch waits for everyone but a watcher", async () => {
    const { ann, link, friends } = await gathering(["Bob", "Marie-Christine"]);
    const all = [ann, ...friends];
    await friends[0].shows("Waiting for Ann to start the game…");
    await ann.tap("Start with 3");
    for (const one of all) await one.shows(/at risk/);
    const texts = await Promise.all(all.map((one) => one.text()));
    const [first, second] = all.filter((_one, index) => texts[index].includes("win this duel to be safe"));
    const bye = all.find((_one, index) => texts[index].includes("You have a bye."));
    const di = await phone(link);
    await di.shows("A game is on. You can watch it, and play the next.");
    await di.sit("Di");
    await di.shows("which began before you came");
    await first.tap("Paper");
    await second.tap("Rock");
    await di.shows("takes the round: paper covers rock");
    expect(await di.page.locator(".stage .hand").count()).toBe(2);
    expect(
      await di.run(() => [...document.querySelectorAll(".name")].every((name) => name.scrollWidth <= name.clientWidth)),
    ).toBe(true);
    await bye.shows("this duel decides who loses");
    await bye.tap("Paper");
    await second.tap("Rock");
    await second.shows(/Who buys lunch\?[\s\S]*You lose, and have to do it/);
    await di.shows("loses, and has to do it");
    const marks = await di.page.locator(".duels .mark").allInnerTexts();
    expect(marks.toSorted()).toEqual(["loses", "played on", "safe", "safe"]);

    await friends[1].tap("Only watch");
    await ann.shows("Marie-Christine will only watch.");
    await friends[1].shows(/You are sitting the next game out[\s\S]*Play the next one/);
    for (const one of [ann, friends[0]]) await one.tap("Rematch");
    await ann.shows("Waiting for Di…");
    expect(await ann.violations()).toEqual([]);
    await di.tap("Play the next one");
    await di.shows("at risk");
    await friends[1].shows("You are watching this game.");
  });

  test("a pasted table's link opens, and someone who stops playing there is told the result", async () => {
    const { url } = await serve();
    const ann = await hostOn(url, ["--pick", "loser"], "rock\n".repeat(40));
    const bob = await phone(`${url}#friends`);
    await bob.page.getByLabel("Or paste a link").fill(`Come and play: ${ann.link}.`);
    await bob.page.keyboard.press("Enter");
    await bob.shows("Ann opened this table.");
    await bob.sit("Bob");
    await bob.shows("If time runs out, a sign is picked at random.");
    await bob.tap("Players and rules");
    await bob.tap("Stop playing");
    await bob.shows("Stop playing?");
    await bob.tap("Stop playing");
    await bob.shows(/(You lose, and have|Ann loses, and has) to do it[\s\S]*Picked at random for Bob/);
  });

  test("a result tells its last round's random picks from earlier ones", async () => {
    const ann = await host(["--watch", "--players", "3"]);
    const di = await phone(ann.link);
    await di.shows("Ann opened this table.");
    const players = await Promise.all(["Bob", "Cy", "Ed"].map((name) => seated(ann.link, name)));
    await di.sit("Di");
    await di.shows("which began before you came");
    const [first, second, bye] = players.toSorted((a, b) => b.mustPick - a.mustPick);
    ann.child.kill("SIGINT");
    await di.shows("The host was stopped");
    const finalists = bye.game.duels.at(-1).players;
    const out = [first, second].find(({ own }) => !finalists.includes(own.name)).own.name;
    expect(await di.page.locator(".verdict").innerText()).toContain(`Picked at random for ${finalists.join(" and ")}.`);
    await di.shows(`Earlier, signs were picked at random for ${out}.`);
  });

  test("two taps on Rematch, half a second apart, are one", async () => {
    const { ann, link } = await gathering([], { viewport: { width: 375, height: 553 } });
    const bob = await seated(link, "Bob", "rock");
    await ann.tap("Start with 2");
    await ann.tap("Paper");
    await ann.shows("You are safe. Bob loses");
    await ann.doubleTap("Rematch", 500);
    await ann.shows("Waiting for Bob…");
    await ann.tap("Not yet");
    await expect.poll(() => bob.company.next.undecided, patiently).toContain("Ann");
    bob.ask({ type: "ready", ready: true });
    await ann.shows("Bob wants to play again.");
    await ann.doubleTap("Rematch", 500);
    await ann.shows("Your move against Bob");
    expect(await ann.page.locator("[aria-pressed=true]").count()).toBe(0);
  });

  test("Friends leads with the table, and Back from its lobby leads back to it", async () => {
    const ann = await phone((await serve()).url);
    await ann.tap("Friends");
    await ann.shows(/Open a table[\s\S]*A duel by link/);
    expect(await ann.violations()).toEqual([]);
    await ann.tap("Open a table");
    await ann.page.locator("[name=question]").fill("Who washes up?");
    await ann.sit("Ann");
    await ann.shows(/to find a loser[\s\S]*Ann \(you\)/);
    await ann.page.goBack();
    await ann.page.getByText("Go back to your table").waitFor();
    await ann.tap("Go back to your table");
    await ann.shows(/Who washes up\?[\s\S]*Ann \(you\)\s+opener/);
  });

  test("the result is there for someone who comes afterwards, and once the table has closed", async () => {
    const { ann, link } = await gathering([], await serve(["--idle", "6"]).then(({ url }) => ({ url })));
    const bob = await seated(link, "Bob", "rock");
    await ann.tap("Start with 2");
    await ann.tap("Paper");
    const cy = await phone(link);
    await cy.sit("Cy");
    await cy.shows("Bob loses, and has to do it.");
    await ann.reload();
    await ann.shows("You are safe.");
    expect(await ann.text()).toContain("Rematch");
    bob.quit();
    await ann.shows("Bob is no longer here.");
    await ann.shows("The table has closed.");
    await ann.reload();
    await ann.shows(/Game 1: You are safe\. Bob loses[\s\S]*The table has closed.*later result is unknown/);
    await ann.tap("Open a new table");
    await ann.shows("Settle it with friends");
  });

  test("Leave during a cut is sent on reconnecting", async () => {
    const ann = await host(["--players", "3"]);
    const network = await relay(ann);
    const bob = await phone(network.link);
    await bob.sit("Bob");
    await hasEvent(ann, "joined");
    await bob.tap("Players and rules");
    network.goDown();
    await bob.tap("Leave the table");
    await bob.shows("Leave the table?");
    await bob.tap("Leave the table");
    await bob.shows("Leaving…");
    network.comeUp();
    await hasEvent(ann, "left");
    await bob.shows("You have left");
  });

  test("when the host has quit, the joining screen and a phone that was offline say so after a while", async () => {
    const ann = await host(["--players", "3"]);
    const [bob, cy] = [await phone(ann.link), await phone(ann.link)];
    for (const { page } of [bob, cy]) await page.clock.install().then(() => page.reload());
    await bob.sit("Bob");
    await bob.shows("Waiting for 1 more player…");
    await cy.shows("Ann opened this table.");
    ann.child.kill("SIGKILL");
    await bob.shows("Trying again");
    for (const one of [bob, cy]) {
      await one.page.clock.runFor(40_000);
      await one.shows("The host has probably gone");
    }
  });

  test("one whose phone died after picking wins with that pick, and wakes to the result", async () => {
    const ann = await host();
    const network = await relay(ann);
    const bob = await phone(network.link);
    await bob.sit("Bob");
    await bob.tap("Paper");
    await bob.shows("Your pick is in.");
    network.stall();
    ann.child.stdin.end("rock\n");
    await expect.poll(() => ann.stderr, patiently).toContain("Keeping the result for Bob");
    network.cut();
    network.comeUp();
    await bob.shows("You win!");
    expect(await ann.status).toBe(0);
  });

  test("someone removed stays out, and someone on a new phone is told how to get their name back", async () => {
    const { ann, link, friends } = await gathering(["Eve", "Bob"]);
    const [eve, before] = friends;
    await ann.tap("Remove Eve");
    await ann.shows("Remove Eve from the table?");
    expect(await ann.violations()).toEqual([]);
    await ann.tap("Remove Eve");
    await eve.shows("has removed you");
    await eve.reload();
    await eve.shows("has removed you");

    await before.page.close();
    await ann.shows(/Start with 2\s+Bob is away, but will still be in the game/);
    const after = await phone(link);
    await after.sit("Bob");
    await after.shows(/have your old seat removed[\s\S]*If the opener stays away, anyone can/);
    await ann.tap("Remove Bob");
    await ann.shows("Remove Bob from the table?");
    await ann.tap("Remove Bob");
    await ann.shows("Bob is no longer here.");
    await after.tap("Join the table");
    await after.shows("Waiting for Ann to start");
  });

  test("in a bracket of 32 that finds a loser, I come first and the winners are the ones marked", async () => {
    const ann = await host(["--players", "32", "--pick", "loser", "--watch"]);
    const me = await phone(ann.link);
    await me.sit("דנה");
    const others = await Promise.all(Array.from({ length: 31 }, (_, index) => seated(ann.link, `p${index}`)));
    await me.tap("Paper");
    others.find((other) => other.duel?.players.includes("דנה")).pick("rock");
    await me.shows("You are safe.");
    expect(await me.page.locator(".duels li").first().locator(".won").innerText()).toMatch(/^דנה \(you\)\s+safe$/);
    expect(await me.page.locator(".duels .at-risk").count()).toBe(1);
    expect((await me.page.locator(".own").boundingBox()).y).toBeLessThan(500);
    expect(await me.violations()).toEqual([]);
  });

  test("name and language are remembered; a cut link says so; after a restart the table is gone", async () => {
    const server = await serve();
    const ann = await phone(`${server.url}friends`);
    await ann.page.getByRole("combobox").selectOption("fr");
    await ann.sit("Ann");
    await ann.shows("On attend les autres…");
    const link = ann.page.url();
    await ann.open(`${server.url}friends`);
    await ann.shows("Votre nom");
    expect(await ann.page.getByLabel("Votre nom").inputValue()).toBe("Ann");
    await ann.open(link.slice(0, -1));
    await ann.shows("Il n'y a pas de table à ce lien");

    await ann.open(`${link}"*`);
    await seated(link, "Bob");
    await ann.tap("Commencer à 2");
    await ann.shows("À vous de jouer");
    server.child.kill("SIGKILL");
    await server.status;
    await serve(["--port", `${server.port}`]);
    await ann.shows("La table n'existe plus");
    expect(await ann.text()).not.toMatch(/perd|gagne/);
  });
});

describeWith("Chromium and nginx", chromium.found && nginx, "behind a proxy", () => {
  const phone = chromium.phones();

  test("a page and a terminal play through https and a path prefix", async () => {
    const port = await freePort();
    const ann = await host(["--watch", "--url", `https://127.0.0.1:${port}/games/rps`], "");
    const { certificate } = await proxy(
      port,
      `server { listen 127.0.0.1:${port} ssl; location /games/rps/ {
        proxy_pass http://127.0.0.1:${ann.port}/;
        proxy_http_version 1.1; proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection upgrade;
      } }`,
    );
    expect(ann.link).toMatch(/^https:.*\/games\/rps\/[0-9a-f]{32}$/);
    const bob = guest(ann.link, "Bob", "rock\n", { env: { NODE_EXTRA_CA_CERTS: certificate } });
    const cy = await phone(ann.link);
    await cy.sit("Cy");
    await cy.tap("Paper");
    await cy.shows("You win!");
    expect(await finals(ann, bob)).toMatchObject([{ winner: "Cy" }, { winner: "Cy" }]);
  });
});
