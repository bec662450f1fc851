import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { countGame } from "../../src/bots/habits/counts.ts";
import { findTell } from "../../src/bots/habits/tell.ts";
import { createRandom } from "../../src/engine/random.ts";
import { classic } from "../../src/engine/rules/built-in.ts";
import { rulesId } from "../../src/engine/rules/rules.ts";
import { sealOf } from "../../src/engine/seal.ts";
import { nginx, proxy } from "../friends/support/nginx.ts";
import { freePort, serve } from "../friends/support/table.ts";
import { chromium, webkit } from "../support/phones.ts";
import { patiently, root, rps, scratch } from "../support/rps.ts";
import { describeWith } from "../support/tools.ts";

async function exported() {
  const folder = scratch();
  await rps(["serve", "--export", folder]);
  return folder;
}

const fixture = (name) => readFileSync(join(root, "test/game/fixtures", name), "utf8");

/** Twenty rounds in which there is no tell. */
function unreadableGame(random = createRandom("1")) {
  const game = Array.from({ length: 20 }, () => [random.pick(classic.signs), random.pick(classic.signs)]);
  return findTell(countGame(classic, game)) ? unreadableGame(random) : game;
}

/** Runs in the page, and makes version 1 of the database. `ledgers` is a list of keys and values. */
const seedDatabase = (rounds, ledgers) =>
  new Promise((resolve) => {
    const request = indexedDB.open("rps-console", 1);
    request.onupgradeneeded = () => {
      const store = request.result.createObjectStore("rounds", { keyPath: ["time", "game", "round"] });
      const sums = request.result.createObjectStore("ledgers");
      for (const round of rounds) store.add(round);
      for (const [key, ledger] of ledgers) sums.add(ledger, key);
    };
    request.onsuccess = () => resolve(request.result.close());
  });

for (const { name, found, phones } of [chromium, webkit]) {
  describeWith(name, found, `the solo page in ${name}`, () => {
    const phone = phones();

    test("the first tap plays, twenty rounds give a tell, and the reader remembers after a reload", async () => {
      const me = await phone((await serve()).url);
      await me.tap("Rock");
      await me.shows(/Owl\s+\d[\s\S]*19 rounds to the owl's verdict/);
      expect(await me.violations()).toEqual([]);
      await me.type("r".repeat(10) + "1".repeat(9));
      await me.tap("Finish");
      await me.shows(
        /You always play rock\.\s+You did it 20 times out of 20\.\s+It cost you[\s\S]*Next time, mix it up\./,
      );
      expect(await me.violations()).toEqual([]);

      await me.tap("You");
      await me.shows(
        /latest long game \(Classic, 20 rounds\)\s+You always play rock[\s\S]*Wheelie the hamster is waiting/,
      );
      await me.tap("Your signs");
      await me.shows(/20 rounds: [\s\S]*rock\s+100%/);
      expect(await me.violations()).toEqual([]);
      await me.tap("Play");
      await me.reload();
      await me.shows("I remember you, from 20 earlier rounds.");
      await me.type("12322".repeat(4));
      await me.tap("Finish");
      await me.shows("That has gone: this time you did it 4 times out of 20.");
      await me.tap("You");
      await me.shows(/latest long game \(Classic, 20 rounds\)[\s\S]*That has gone/i);
    });

    test("a rung is failed, then cleared through a reload, and the next visit opens on the next character", async () => {
      const me = await phone((await serve()).url);
      await me.tap("Ladder");
      expect(await me.violations()).toEqual([]);
      await me.tap("Polly");
      await me.shows(/Win 10 rounds before you lose 4[\s\S]*0 of 10 wins, 4 lives left/);
      await me.type("132132");
      await me.shows(/Polly wins this time[\s\S]*Polly's next sign[\s\S]*Look back at your try/);
      expect(await me.violations()).toEqual([]);
      await me.tap("Try again");
      await me.type("123123");
      await me.shows(/[56] of 10 wins/);
      const [standing] = /\d of 10 wins, \d lives left/.exec(await me.text());
      await me.reload();
      await me.shows(standing);
      expect(await me.violations()).toEqual([]);
      await me.type("123123");
      await me.shows(/You beat Polly![\s\S]*copies your last sign[\s\S]*Next up: Grudge the bull/);
      expect(await me.violations()).toEqual([]);
      await me.reload();
      await me.shows(/Grudge\s+Rung 3 of 7/);
      await me.type("1");
      await me.shows(/You\s+\d[\s\S]*Grudge\s+\d/);
      await me.tap("You");
      await me.shows("You have cleared 1 of the ladder's 7 rungs");
      await me.tap("Ladder");
      await me.shows(/Polly\s+✓ Beaten/);
      expect((await me.text()).match(/Beaten/g)).toHaveLength(1);
    });
  });
}

describeWith("Chromium", chromium.found, "the solo page", () => {
  const phone = chromium.phones();
  const load = (me, buffer) =>
    me.page.getByLabel("Load a file").setInputFiles({ name: "rounds.jsonl", mimeType: "text/plain", buffer });

  const open = async (script, options) => {
    const me = await phone((await serve()).url, options);
    await me.page.addInitScript(script);
    await me.reload();
    return me;
  };

  test.each([
    ["the share sheet", () => (navigator.share = async ({ text }) => (window.shared = text))],
    [
      "the clipboard",
      () => addEventListener("copy", (event) => (window.shared = event.clipboardData.getData("text/plain"))),
    ],
  ])("a try is shared by %s", async (_way, script) => {
    const me = await open(script);
    await me.tap("Ladder");
    await me.tap("Polly");
    await me.type("123".repeat(4));
    await me.tap("Share");
    expect(await me.run(() => window.shared)).toMatch(/^I beat Polly the parrot.*Rung 2 of 7!\n[🟥⬜]?(🟩){10}$/u);
  });

  test.each([true, false])("the tell is shared as text, with a picture if the browser can: %s", async (canShare) => {
    const me = await open(
      `navigator.canShare = () => ${canShare}; navigator.share = async (data) => (window.shared = data)`,
    );
    await me.type("1".repeat(20));
    await me.tap("Finish");
    // The picture is drawn in the background, so this waits as a reader of the card would.
    await me.page.locator('.primary[aria-disabled="false"]').waitFor();
    await me.tap("Share my tell");
    expect(await me.run(() => window.shared.text)).toMatch(
      /^An owl found my tell.*\nI always play rock \(20 times out of 20\)\.\n✊\n/u,
    );
    const coloursInPicture = async () => {
      if (!window.shared.files) return [];
      const canvas = new OffscreenCanvas(1080, 1080).getContext("2d");
      canvas.drawImage(await createImageBitmap(window.shared.files[0]), 0, 0);
      const pixels = new Uint32Array(canvas.getImageData(0, 0, 1080, 1080).data.buffer);
      return Object.entries({ owl: 0xffe06c7c, hands: 0xff66d1ff }).flatMap(([name, colour]) =>
        pixels.includes(colour) ? name : [],
      );
    };
    expect(await me.run(coloursInPicture)).toEqual(canShare ? ["owl", "hands"] : []);
  });

  test("with no tell, the card is still shared, and ten more rounds carry the same game on", async () => {
    const { url } = await serve();
    const me = await phone(url);
    const moves = unreadableGame();
    await me.run((game) => localStorage.setItem("rps game", JSON.stringify(game)), { id: "a", moves });
    await me.page.addInitScript(
      "navigator.canShare = () => true; navigator.share = async (data) => (window.shared = data)",
    );
    await me.reload();
    await me.tap("Finish");
    await me.shows(/The owl's verdict[\s\S]*I guessed \d+ of your 20 signs\. Chance would give about 7\./);
    expect(await me.violations()).toEqual([]);
    await me.page.locator('.primary[aria-disabled="false"]').waitFor();
    await me.tap("Share");
    expect(await me.run(() => [window.shared.text, window.shared.files.length])).toEqual([
      expect.stringMatching(/found none\.\nIt guessed \d+ of my 20 signs/),
      1,
    ]);
    await me.tap("Ten more rounds");
    await me.shows("10 rounds to the owl's verdict");
    await me.reload();
    await me.shows("10 rounds to the owl's verdict");
    await me.type("1".repeat(4));
    await me.shows("6 rounds to the owl's verdict");
    await me.reload();
    await me.shows("6 rounds to the owl's verdict");
    await me.type("1".repeat(6));
    await me.tap("Finish");
    await me.shows(/I guessed \d+ of your 30 signs/);
  });

  test.each([
    ["NotAllowedError", "Sharing was refused. Copy it instead"],
    ["AbortError", "Share my tell"],
  ])("a share that ends in %s leaves the button %j", async (error, label) => {
    const me = await open(`navigator.share = async () => { throw new DOMException("", "${error}"); }`);
    await me.type("1".repeat(20));
    for (const control of ["Finish", "Share my tell", label]) await me.tap(control);
    await me.shows(error === "AbortError" ? label : "Copied");
  });

  test("Back closes the check of a seal, and keeps its key", async () => {
    const me = await phone((await serve()).url);
    for (const control of ["Rules and", "Prove", "Close"]) await me.tap(control);
    const fresh = await me.page.context().newPage();
    await fresh.goto(me.page.url());
    await fresh.getByRole("button", { name: "Rock" }).click();
    await fresh.getByRole("button", { name: "Check it yourself" }).press("Enter");
    await fresh.getByText("SHA-256").waitFor();
    await fresh.goBack();
    await fresh.locator("dialog").waitFor({ state: "detached" });
    expect(await fresh.innerText("main")).toContain("The key fits its seal");
  });

  test("a try goes on after its tab is closed, cues and all, and its deciding throw is seen before the result", async () => {
    const { url } = await serve();
    const me = await phone(url);
    await me.tap("Ladder");
    await me.tap("Lucky");
    const winningKey = async (page) =>
      ({ cheeks: "2", ears: "3", fangs: "1" })[/cheeks|ears|fangs/.exec(await page.innerText(".bubble"))];
    for (let round = 0; round < 9; round++) await me.type(await winningKey(me.page));
    const key = await winningKey(me.page);
    expect(await me.violations()).toEqual([]);
    const next = await me.page.context().newPage();
    await me.page.close();
    await next.goto(url);
    await next.getByText("9 of 10 wins, 4 lives left").waitFor();
    expect(await winningKey(next)).toBe(key);
    await next.keyboard.press(key);
    await next.locator(".mine.won").and(next.locator(":has-text('10')")).waitFor();
    await next.getByText("You beat Lucky!").waitFor();
  });

  test("Back leads to Play, the tell's game is one tap away, and a tap outside the menu closes it", async () => {
    const me = await phone((await serve()).url);
    for (const tab of ["Ladder", "You"]) {
      for (const control of ["Ladder", "Wheelie", "Friends", tab]) await me.tap(control);
      await me.page.goBack();
      await me.shows("Rung 1 of 7");
      for (const control of [tab, "Look for my tell"]) await me.tap(control);
      await me.shows("Give me 20 rounds");
    }
    await me.doubleTap("Rules and", 100);
    await me.tap("Best of 5");
    await me.tapAt([10, 10]);
    await expect.poll(() => me.page.locator("dialog").count(), patiently).toBe(0);
    expect(await me.text()).toMatch(/^(?![\s\S]*20 rounds)[\s\S]*Best of 5: first to 3 wins/);
    await me.tap("Rules and");
    await me.page.goBack();
    await expect.poll(() => me.page.locator("dialog").count(), patiently).toBe(0);
    await me.shows("Best of 5");
  });

  test("the page asks before a game is left, and only a yes leaves it", async () => {
    const me = await phone((await serve()).url);
    for (const control of ["Rock", "Rules and", "Best of 5"]) await me.tap(control);
    await me.shows("Leave the game that you are playing?");
    expect(await me.violations()).toEqual([]);
    await me.tap("Cancel");
    await expect.poll(() => me.page.locator("dialog").count(), patiently).toBe(1);
    expect(await me.page.getByLabel("Best of 5").isChecked()).toBe(false);
    await me.tap("Best of 5");
    await me.page.goBack();
    await expect.poll(() => me.page.locator("dialog").count(), patiently).toBe(0);
    await me.shows("19 rounds to the owl's verdict");
    for (const control of ["Rules and", "Best of 5", "Leave it", "Close"]) await me.tap(control);
    await me.shows("Best of 5: first to 3 wins");
  });

  test("on an iPhone's home screen, a newcomer is told how to bring their rounds across", async () => {
    const me = await open(() => (navigator.standalone = true));
    await me.shows("Download them from the You tab in Safari");
    await me.tap("OK");
    await me.tap("You");
    await me.shows(/Download them from the You tab in Safari[\s\S]*Load a file/);
  });

  test("every rung that was cleared with version 0.3.0 stays cleared, and the last one brings the ending", async () => {
    const { url } = await serve();
    const me = await phone(`${url}friends`);
    const rounds = fixture("ladder-0.3.0.jsonl")
      .match(/.+/g)
      .map((line) => JSON.parse(line));
    await me.run(seedDatabase, rounds, JSON.parse(fixture("ladder-0.3.0-ledgers.json")));
    await me.open(`${url}#ladder`);
    await me.shows(/(✓ Beaten[\s\S]*){6}/);
    expect(await me.text()).toContain("Lucky would be hopeless at poker");
    await me.tap("Polly");
    await me.type("123".repeat(4));
    await me.shows(/You have cleared the whole ladder![\s\S]*Look for my tell/);
    expect(await me.violations()).toEqual([]);
  });

  test("a game goes on through the seal and a reload, and is left only after asking", async () => {
    const me = await phone((await serve()).url);
    await me.type("111");
    for (const control of ["Rules and", "Prove", "Best of 5", "Cancel"]) await me.tap(control);
    expect(await me.page.getByLabel("Open play").isChecked()).toBe(true);
    await me.tap("Close");
    await me.tap("Ladder");
    await me.tap("Wheelie");
    await me.tap("Cancel");
    await me.tap("Play");
    await me.reload();
    await me.shows("the move is sealed afresh");
    await me.type("1");
    await me.shows(/The key fits its seal[\s\S]*16 rounds to the owl's verdict/);
    await me.tap("Ladder");
    await me.tap("Wheelie");
    await me.tap("Leave it");
    await me.shows("Rung 1 of 7");
    await me.tap("You");
    await me.tap("Your signs");
    await me.shows("4 rounds: ");
  });

  test("a double tap is one choice of opponent, or one round", async () => {
    const me = await phone((await serve()).url);
    await me.tap("Ladder");
    await me.doubleTap("Nutmeg", 100);
    await me.shows("Rung 5 of 7");
    await me.doubleTap("Rock", 100);
    await me.tap("You");
    await me.tap("Your signs");
    await me.shows("1 round: ");
  });

  test("quick taps count alike, whether or not they repeat a sign", async () => {
    const me = await phone((await serve()).url);
    await me.shows("Tap a sign");
    await me.run(() => {
      const buttons = document.querySelectorAll(".signs button");
      for (const [sign, timeStamp] of [
        [0, 0],
        [0, 300],
        [1, 600],
        [1, 700],
        [2, 800],
      ]) {
        const tap = new MouseEvent("click", { bubbles: true, detail: 1, clientX: 100 * sign });
        buttons[sign].dispatchEvent(Object.defineProperty(tap, "timeStamp", { value: timeStamp }));
      }
    });
    await me.shows("17 rounds to the owl's verdict");
    await me.tap("You");
    await me.tap("Your signs");
    await me.shows(/3 rounds: [\s\S]*rock\s+67%\s+paper\s+33%/);
  });

  test("the reader knows you even if storage is slow to open", async () => {
    const me = await phone((await serve()).url);
    await me.type("3".repeat(20));
    await me.tap("Finish");
    await me.tap("You");
    await me.shows("20 times out of 20");
    await me.tap("Play");
    await me.page.addInitScript(() => {
      const opened = new Promise((resolve) => (window.letOpen = resolve));
      IDBOpenDBRequest.prototype.addEventListener = function (type, listener) {
        EventTarget.prototype.addEventListener.call(this, type, (event) => opened.then(() => listener(event)));
      };
    });
    await me.reload();
    await me.tap("Scissors");
    await me.shows("19 rounds to the owl's verdict");
    await me.run(() => window.letOpen());
    await me.tap("You");
    await me.shows("Your record");
    await me.tap("Play");
    // It gives its reason once in any three right guesses.
    let said = "";
    for (const left of [18, 17, 16]) {
      await me.type("3");
      await me.shows(`${left} rounds to the owl's verdict`);
      said += await me.text();
    }
    expect(said).toMatch(/You always play scissors \((2[234]) times out of \1\)\. That counts your earlier games too/);
  });

  test("the reader still knows you after hundreds of rounds on the ladder", async () => {
    const me = await phone((await serve()).url);
    const line = (round) => {
      const time = new Date(1e12 + round).toISOString();
      const rules = { rules: "classic", rulesId: rulesId(classic), points: 0, you: "rock", computer: "rock" };
      return JSON.stringify({
        v: 2,
        time,
        game: "a",
        round,
        opponent: "cycler",
        ...rules,
        ladder: round > 20 ? "playing" : undefined,
      });
    };
    await me.tap("You");
    await me.tap("Save or move");
    await load(me, Buffer.from(Array.from({ length: 420 }, (_, index) => line(index + 1)).join("\n")));
    await me.shows("420 rounds added");
    await me.tap("Play");
    await me.shows("I remember you, from 20 earlier rounds.");
  });

  test("a database that the browser closes is opened again, and the browser is asked to keep it", async () => {
    const me = await open(() => {
      const { transaction } = IDBDatabase.prototype;
      IDBDatabase.prototype.transaction = function (...values) {
        window.database = this;
        return transaction.apply(this, values);
      };
      navigator.storage.persist = async () => {
        window.wasAsked = true;
        return false;
      };
    });
    await me.tap("Rock");
    await me.shows("19 rounds");
    await me.run(() => window.database.close());
    await me.type("123");
    await me.tap("You");
    await me.tap("Your signs");
    await me.shows(/4 rounds: [\s\S]*Safari does after a week/);
    expect([await me.run(() => window.wasAsked), await me.text()]).toEqual([
      true,
      expect.not.stringContaining("can't save"),
    ]);
  });

  test("it plays without what iOS 15 and Chrome 97 lack", async () => {
    const me = await open(() => {
      for (const name of ["toSorted", "toReversed", "toSpliced", "with"]) delete Array.prototype[name];
      for (const name of ["timeout", "any"]) delete AbortSignal[name];
      delete Object.groupBy;
      delete Promise.withResolvers;
    });
    await me.type("1".repeat(20));
    await me.tap("Finish");
    await me.tap("You");
    await me.shows("You always play rock");
    await me.tap("Friends");
    await me.tap("Open a table");
    await me.shows("Settle it with friends");
    await me.sit("Ann");
    await me.shows("Waiting for friends");
    // Safari before 16.4 can't look behind in a regular expression.
    for (const file of ["solo/index.html", "table.html"])
      expect(readFileSync(join(root, "dist", file), "utf8")).not.toMatch(/\(\?<[=!]/);
  });

  test.each([
    ["en-GB", "Rules and", "Classic", "press 1 to 3, or R, P or S."],
    ["en-GB", "Rules and", "Lizard", "press 1 to 5."],
    ["fr-FR", "Règles et", "Classique", "tapez de 1 à 3."],
  ])("letter keys are offered only where they work (%s, %s, %s)", async (locale, menu, rules, offer) => {
    const me = await phone((await serve()).url, { locale });
    await me.tap(menu);
    await me.tap(rules);
    await me.shows(offer);
  });

  test("on its side, a phone has room for the hands, the seal and five signs", async () => {
    const me = await phone((await serve()).url, { locale: "fr-FR", viewport: { width: 568, height: 320 } });
    for (const control of ["Règles et", "Lézard", "Prouver", "Fermer", "Spock"]) await me.tap(control);
    await me.shows("La clé ouvre son sceau");
    const box = (selector) => me.page.locator(selector).last().boundingBox();
    const [hand, button] = [await box(".arm"), await box(".signs button")];
    expect(hand.height).toBeGreaterThan(80);
    expect(button.y + button.height).toBeLessThanOrEqual(320);
  });

  test("from disk, in French and in the dark, a sealed best-of under five signs fits the smallest phone", async () => {
    const url = pathToFileURL(join(await exported(), "index.html")).href;
    const me = await phone(url, { locale: "fr-FR", colorScheme: "dark" });
    for (const control of ["Règles et", "Lézard", "Au meilleur de\u00a05", "Prouver", "Fermer"]) await me.tap(control);
    await me.shows(/Au meilleur de 5 manches/);
    const [seal] = /[0-9a-f]{64}/.exec(await me.text());
    await me.tap("Spock");
    await me.tap("✓ La clé ouvre son sceau");
    await me.shows("SHA-256");
    const [, shownSeal, key] = /ce sceau :\s+(\w+)[\s\S]*printf %s (\S+) \| sha256sum/.exec(await me.text());
    expect([shownSeal, sealOf(key)]).toEqual([seal, seal]);
    const sizes = () =>
      [...document.querySelectorAll("code")].map((code) => Number.parseFloat(getComputedStyle(code).fontSize));
    expect(Math.min(...(await me.run(sizes)))).toBeGreaterThan(12);
    expect(await me.violations()).toEqual([]);
    await me.tap("Fermer");
    expect(await me.run(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight])).toEqual([
      320, 568,
    ]);
    expect(await me.violations()).toEqual([]);
    await me.type("12345".repeat(12));
    await me.shows(/remporte[z]? la partie[\s\S]*Score final : (Vous 3|.*Hibou 3)/);
    await me.tap("Amis");
    await me.shows("Un duel par lien");
    expect([me.requests, (await me.text()).includes("Ouvrir une table")]).toEqual([[url], false]);
  });

  test("two tabs lose nothing, and the download opens in the terminal and on another device, counted once", async () => {
    const { url } = await serve();
    const me = await phone(url);
    const other = await me.page.context().newPage();
    await other.goto(url);
    await me.type("1".repeat(15));
    await other.getByText(/^5 rounds to/).waitFor();
    await other.keyboard.type("2222");
    await me.shows(/\n1 round to/);
    await me.tap("You");
    await me.tap("Your signs");
    await me.shows("19 rounds: ");
    await me.tap("Save or move");
    const [download] = await Promise.all([me.page.waitForEvent("download"), me.tap("Download")]);
    const RPS_HOME = scratch();
    const saved = join(RPS_HOME, download.suggestedFilename());
    expect(saved).toMatch(/outguess-[\d-]+\.jsonl$/);
    await download.saveAs(saved);
    await rps(["stats", "--import", saved], "", { env: { RPS_HOME } });
    expect((await rps(["stats", "--json"], "", { env: { RPS_HOME } })).events[0]).toMatchObject({
      rounds: 19,
      damaged: 0,
    });

    const elsewhere = await phone(url);
    const text = readFileSync(join(RPS_HOME, "rounds.jsonl"), "utf8");
    await elsewhere.tap("You");
    await elsewhere.tap("Save or move");
    await load(elsewhere, Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}torn\n{"v":99}`));
    await elsewhere.shows("19 rounds added. Skipped: 1 damaged line and 1 from a newer version.");
    const isInView = () => document.querySelector(".lead").getBoundingClientRect().bottom <= innerHeight;
    await expect.poll(() => elsewhere.run(isInView), patiently).toBe(true);
    await load(elsewhere, Buffer.from(text));
    await elsewhere.shows("0 rounds added; 19 already here.");
    await load(elsewhere, Buffer.from(text, "utf16le"));
    await elsewhere.shows("in UTF-8");
    await elsewhere.tap("Delete");
    await elsewhere.shows("for good?");
    await elsewhere.tap("Delete");
    await elsewhere.shows("No rounds yet");
    await elsewhere.tap("Ladder");
    await elsewhere.tap("Free play");
    expect(await elsewhere.text()).not.toMatch(/\d–\d/);
  });

  test("version 1 of the store opens whole, and is what loading its rounds makes", async () => {
    const { url } = await serve();
    const sample = JSON.parse(fixture("browser-v1.json"));
    const [old, fresh] = [await phone(`${url}friends`), await phone(url)];
    await old.run(seedDatabase, sample.rounds, Object.entries(sample.ledgers));
    await old.open(url);
    await fresh.tap("You");
    await fresh.tap("Save or move");
    await load(fresh, Buffer.from(sample.rounds.map((round) => JSON.stringify(round)).join("\n")));
    await fresh.shows("12 rounds added.");
    for (const me of [old, fresh]) {
      await me.tap("You");
      await me.tap("Your signs");
      await me.shows(/You lead by 6 points[\s\S]*12 rounds: 6 won, 2 lost, 2 tied, 2 fouls\.[\s\S]*heavy-rock/i);
      await me.tap("Ladder");
      await me.tap("Free play");
      await me.shows(/4–2, ahead/);
    }
  });

  test.each([
    [
      "blocked",
      () =>
        Object.defineProperty(window, "indexedDB", {
          get() {
            throw new DOMException("", "SecurityError");
          },
        }),
    ],
    [
      "full",
      () =>
        Object.assign(IDBObjectStore.prototype, {
          add() {
            throw new DOMException("", "QuotaExceededError");
          },
        }),
    ],
  ])("storage that is %s gives one notice, and the game goes on", async (_state, breakStorage) => {
    const me = await phone((await serve()).url);
    await me.page.addInitScript(breakStorage);
    await me.reload();
    await me.tap("Rock");
    await me.shows("can't save your rounds");
    await me.tap("OK");
    await me.type("123");
    await me.shows("16 rounds to the owl's verdict");
    expect(await me.text()).not.toContain("can't save");
  });
});

describeWith("Chromium and nginx", chromium.found && nginx, "the exported page over https", () => {
  const phone = chromium.phones(["--ignore-certificate-errors"]);

  test("can be installed, picks up a new version but no holding page, and works offline", async () => {
    const [folder, port] = [await exported(), await freePort()];
    const { stop } = await proxy(
      port,
      `server { listen 127.0.0.1:${port} ssl; types { text/html html; text/javascript js; } location /a/b/ { alias ${folder}/; if (-f ${folder}/moved) { return 302 /login; } } location /login { default_type text/html; return 200 "Log in"; } }`,
    );
    const me = await phone(`https://127.0.0.1:${port}/a/b/`);
    await me.run(() => navigator.serviceWorker.ready.then(() => true));
    const devtools = await me.page.context().newCDPSession(me.page);
    const obstacles = async () =>
      (await devtools.send("Page.getInstallabilityErrors")).installabilityErrors.map(({ errorId }) => errorId);
    await expect.poll(async () => (await obstacles()).filter((id) => id !== "in-incognito"), patiently).toEqual([]);

    const page = join(folder, "index.html");
    writeFileSync(page, readFileSync(page, "utf8").replace("<html", '<html data-version="new"'));
    await me.reload();
    writeFileSync(page, "<p>Back soon");
    await me.reload();
    await me.shows("Back soon");
    writeFileSync(join(folder, "moved"), "");
    await me.reload();
    await me.shows("Log in");
    await stop();
    await me.reload();
    expect(await me.run(() => document.documentElement.dataset.version)).toBe("new");
    await me.tap("Paper");
    await me.shows("19 rounds to the owl's verdict");
  });
});
