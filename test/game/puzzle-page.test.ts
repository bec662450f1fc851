import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { serve } from "../friends/support/table.ts";
import { chromium } from "../support/phones.ts";
import { patiently, root } from "../support/rps.ts";
import { describeWith } from "../support/tools.ts";

/** On this day Lucky's cheeks, ears and fangs stand for fixed signs, which these keys beat and lose to. */
const day = "2027-02-19";
const winning = { cheeks: "1", ears: "2", fangs: "3" };
const losing = { cheeks: "2", ears: "3", fangs: "1" };
const onRung = { cheeks: "2", ears: "3", fangs: "1" };

async function playLucky(page, keys, rounds) {
  for (let round = 0; round < rounds; round++) {
    await page.keyboard.press(keys[/cheeks|ears|fangs/.exec(await page.innerText(".bubble b"))]);
  }
}

/** Runs in the page, and gives the number of each saved round. */
const roundsSaved = () =>
  new Promise((resolve) => {
    indexedDB.open("rps-console").onsuccess = ({ target }) => {
      const request = target.result.transaction("rounds").objectStore("rounds").getAll();
      request.onsuccess = () => resolve(request.result.map(({ round }) => round));
    };
  });

describeWith("Chromium", chromium.found, "puzzles, links and tabs on the page", () => {
  // An address on this device is left out of what is shared, so the test's server goes by another name.
  const phone = chromium.phones(["--host-resolver-rules=MAP rps.test 127.0.0.1"]);

  test("a puzzle goes on through a reload, counts its tries, clears no rung, and its link opens that day", async () => {
    const url = (await serve()).url.replace(/localhost|127\.0\.0\.1/, "rps.test");
    const me = await phone(`${url}#ladder/${day}`);
    await me.shows("Lucky has a new trick");
    await playLucky(me.page, losing, 4);
    await me.shows(/Lucky wins this time[\s\S]*Hint: Each face stands for one sign/);
    await me.tap("Try again");
    await playLucky(me.page, winning, 6);
    await me.reload();
    await me.shows(/Each face stands for one sign[\s\S]*6 of 10 wins, 4 lives/);
    await playLucky(me.page, winning, 4);
    await me.shows(/You beat Lucky![\s\S]*Fangs: plays[\s\S]*Next up: Wheelie/);
    expect(await me.violations()).toEqual([]);
    await me.run(() => addEventListener("copy", (event) => (window.shared = event.clipboardData.getData("text"))));
    await me.tap("Share");
    const [boast, marks, link] = (await me.run(() => window.shared)).split("\n");
    expect([boast, marks]).toEqual([expect.stringMatching(/puzzle of \d+ \w+ 202\d in 2 tries\.$/), "🟥🟩"]);
    expect(link).toBe(`${url}#ladder/${day}`);
    await me.tap("Ladder");
    await me.shows("Lucky would be hopeless at poker");
    expect(await me.text()).not.toContain("Beaten");
  });

  test("a link opens its rung in a page that is already open, and a broken one opens Play", async () => {
    const { url } = await serve();
    const me = await phone(`${url}#ladder/2027-02-30`);
    await me.shows("Tap a sign");
    await me.open(`${url}#ladder/6`);
    await me.shows(/Memo\s+Rung 6 of 7/);
  });

  test("two tabs follow one try, which never goes back", async () => {
    const { url } = await serve();
    const me = await phone(`${url}#ladder/4`);
    await playLucky(me.page, onRung, 3);
    const other = await me.page.context().newPage();
    await other.goto(url);
    await playLucky(other, onRung, 5);
    await me.shows("8 of 10 wins, 4 lives");
    await playLucky(me.page, onRung, 1);
    // A reload drops any round that is still being saved.
    await expect.poll(() => me.run(roundsSaved), patiently).toHaveLength(9);
    await other.reload();
    await other.getByText("9 of 10 wins, 4 lives").waitFor();
    await playLucky(other, onRung, 1);
    await other.getByText("You beat Lucky!").waitFor();
    await me.shows("You beat Lucky!");
    await expect.poll(() => me.run(roundsSaved), patiently).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  });

  test("a tab that was asleep catches up when it is shown", async () => {
    const { url } = await serve();
    const me = await phone(url);
    await me.page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
    await me.reload();
    const other = await me.page.context().newPage();
    await other.goto(`${url}#ladder/4`);
    await playLucky(other, onRung, 3);
    const storedMoves = () => JSON.parse(localStorage.getItem("rps game"))?.moves?.length;
    await expect.poll(() => me.run(storedMoves), patiently).toBe(3);
    await me.shows("Tap a sign");
    await me.run(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
    await me.shows("3 of 10 wins");
  });

  test("a page that was left open overnight has the new day's puzzle when it is shown", async () => {
    const { url } = await serve();
    const me = await phone(url);
    await me.page.clock.setFixedTime(new Date(`${day}T23:00`));
    await me.open(`${url}#ladder/${day}`);
    await me.shows("Lucky has a new trick");
    await playLucky(me.page, winning, 10);
    await me.shows("You beat Lucky!");
    await me.tap("Ladder");
    await me.shows(/1 try\s+You have solved today's puzzle/);
    await me.page.clock.setFixedTime(new Date("2027-02-20T07:00"));
    await me.run(() => document.dispatchEvent(new Event("visibilitychange", { bubbles: true })));
    await me.shows(/Today's puzzle\s+Nutmeg/);
  });

  test("someone who has cleared the ladder is offered today's puzzle first, until it is solved", async () => {
    const { url } = await serve();
    const me = await phone(`${url}#you`);
    await me.page.clock.setFixedTime(new Date(`${day}T12:00`));
    await me.tap("Save or move");
    const buffer = readFileSync(join(root, "test/game/fixtures/ladder-0.3.0.jsonl"));
    await me.page.getByLabel("Load a file").setInputFiles({ name: "rounds.jsonl", mimeType: "text/plain", buffer });
    await me.shows("rounds added");
    await me.open(`${url}#ladder/2`);
    await me.shows("Rung 2 of 7");
    await me.type("123".repeat(4));
    await me.shows(/cleared the whole ladder![\s\S]*Play today's puzzle[\s\S]*Look for my tell/);
    await me.tap("Ladder");
    await me.shows(/Today's puzzle\s+Lucky\s+Up next[\s\S]*Wheelie/);
    expect(await me.violations()).toEqual([]);
    await me.open(url);
    await me.tap("Play today's puzzle");
    await playLucky(me.page, winning, 10);
    await me.shows("You have solved today's puzzle");
    await me.reload();
    await me.tap("Ladder");
    await me.shows("✓ In 1 try");
    await me.tap("Play");
    expect(await me.text()).not.toContain("puzzle");
  });
});
