import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { sealOf } from "../src/core/seal.ts";
import { nginx, proxy } from "./support/nginx.ts";
import { chromium, webkit } from "./support/phones.ts";
import { patiently, root, rps, scratch } from "./support/rps.ts";
import { freePort, serve } from "./support/table.ts";
import { describeWith } from "./support/tools.ts";

async function exported() {
  const folder = scratch();
  await rps(["serve", "--export", folder]);
  return folder;
}

for (const { name, found, phones } of [chromium, webkit]) {
  describeWith(name, found, `the solo page in ${name}`, () => {
    const phone = phones();

    test("the first tap plays, twenty rounds give a tell, and the reader remembers after a reload", async () => {
      const me = await phone((await serve()).url);
      await me.tap("Rock");
      await me.shows(/I expected .*[\s\S]*19 rounds to your tell/);
      expect(await me.violations()).toEqual([]);
      await me.type("r".repeat(10) + "1".repeat(9));
      await me.tap("Finish");
      await me.shows(
        /You played rock 20 times in 20\. That is more than chance\.\s+It cost you[\s\S]*Try this: play scissors more often/,
      );
      expect(await me.violations()).toEqual([]);

      await me.tap("You");
      await me.shows(/20 rounds: [\s\S]*rock\s+100%/);
      expect(await me.violations()).toEqual([]);
      await me.reload();
      await me.shows("I remember you, from 20 earlier rounds.");
    });

    test("an opponent on the ladder gets its mark once it is led by more than luck", async () => {
      const me = await phone((await serve()).url);
      await me.tap("Opponents");
      await me.tap("copier");
      await me.shows("Compare its sign");
      await me.type("123".repeat(6));
      await me.shows("2 rounds to your tell");
      await me.tap("Opponents");
      await me.shows(/copier\s+✓ Beaten[\s\S]*1[78]–[01], ahead, more than luck/);
      expect((await me.text()).match(/Beaten/g)).toHaveLength(1);
      expect(await me.violations()).toEqual([]);
    });
  });
}

describeWith("Chromium", chromium.found, "the solo page", () => {
  const phone = chromium.phones();
  const load = (me, buffer) =>
    me.page.getByLabel("Load a file").setInputFiles({ name: "rounds.jsonl", mimeType: "text/plain", buffer });

  test("from disk, in French and in the dark, a sealed best-of under five signs fits the smallest phone", async () => {
    const url = pathToFileURL(join(await exported(), "index.html")).href;
    const me = await phone(url, { locale: "fr-FR", colorScheme: "dark" });
    for (const control of ["Règles et", "Lézard", "Au meilleur de 3", "Afficher le sceau", "Fermer"])
      await me.tap(control);
    const [seal] = /[0-9a-f]{64}/.exec(await me.text());
    await me.tap("Spock");
    await me.shows(/\w+-[0-9a-f]{32}/);
    expect(sealOf(/\w+-[0-9a-f]{32}/.exec(await me.text())[0])).toBe(seal);
    expect(await me.run(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight])).toEqual([
      320, 568,
    ]);
    expect(await me.violations()).toEqual([]);
    await me.type("12345".repeat(8));
    await me.shows(/remporte[z]? la partie[\s\S]*Score final : (Vous 2|.*Ordinateur 2)/);
    expect([me.requests, (await me.text()).includes("Amis")]).toEqual([[url], false]);
  });

  test("two tabs lose nothing, and the download opens in the terminal and on another device, counted once", async () => {
    const { url } = await serve();
    const me = await phone(url);
    const other = await me.page.context().newPage();
    await other.goto(url);
    await Promise.all([me.type("1".repeat(15)), other.keyboard.type("2".repeat(15))]);
    await other.getByText("5 rounds to your tell", { exact: true }).waitFor();
    await me.shows(/\n5 rounds to your tell/);
    await me.tap("You");
    await me.shows("30 rounds: ");
    const [download] = await Promise.all([me.page.waitForEvent("download"), me.tap("Download")]);
    const RPS_HOME = scratch();
    await download.saveAs(join(RPS_HOME, download.suggestedFilename()));
    expect((await rps(["stats", "--json"], "", { env: { RPS_HOME } })).events[0]).toMatchObject({
      rounds: 30,
      damaged: 0,
    });

    const elsewhere = await phone(url);
    const text = readFileSync(join(RPS_HOME, "rounds.jsonl"), "utf8");
    await elsewhere.tap("You");
    await load(elsewhere, Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}torn\n{"v":99}`));
    await elsewhere.shows("30 rounds added. Skipped: 1 damaged line and 1 from a newer version.");
    await load(elsewhere, Buffer.from(text));
    await elsewhere.shows(/30 rounds: [\s\S]*0 rounds added; 30 already here\./);
    await load(elsewhere, Buffer.from(text, "utf16le"));
    await elsewhere.shows("in UTF-8");
    await elsewhere.tap("Delete");
    await elsewhere.shows("No rounds yet");
    await elsewhere.tap("Opponents");
    expect(await elsewhere.text()).not.toMatch(/\d–\d/);
  });

  test("version 1 of the store opens whole, and is what loading its rounds makes", async () => {
    const { url } = await serve();
    const sample = JSON.parse(readFileSync(join(root, "test/fixtures/browser-v1.json"), "utf8"));
    const [old, fresh] = [await phone(`${url}friends`), await phone(url)];
    const seed = ({ rounds, ledgers }) =>
      new Promise((resolve) => {
        const request = indexedDB.open("rps-console", 1);
        request.onupgradeneeded = () => {
          const store = request.result.createObjectStore("rounds", { keyPath: ["time", "game", "round"] });
          const sums = request.result.createObjectStore("ledgers");
          for (const round of rounds) store.add(round);
          for (const [opponent, ledger] of Object.entries(ledgers)) sums.add(ledger, opponent);
        };
        request.onsuccess = () => resolve(request.result.close());
      });
    await old.run(seed, sample);
    await old.open(url);
    await fresh.tap("You");
    await load(fresh, Buffer.from(sample.rounds.map((round) => JSON.stringify(round)).join("\n")));
    await fresh.shows("12 rounds added.");
    for (const me of [old, fresh]) {
      await me.tap("You");
      await me.shows(/12 rounds: 6 won, 2 lost, 2 tied, 2 fouls\. You lead by 6 points[\s\S]*heavy-rock/i);
      await me.tap("Opponents");
      await me.shows(/2–0, ahead[\s\S]*4–2, ahead/);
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
    await me.shows("16 rounds to your tell");
    expect(await me.text()).not.toContain("can't save");
  });
});

describeWith("Chromium and nginx", chromium.found && nginx, "the exported page over https", () => {
  const phone = chromium.phones(["--ignore-certificate-errors"]);

  test("can be installed, picks up a new version, and works offline", async () => {
    const [folder, port] = [await exported(), await freePort()];
    const { stop } = await proxy(
      port,
      `server { listen 127.0.0.1:${port} ssl; types { text/html html; text/javascript js; } location /a/b/ { alias ${folder}/; } }`,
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
    await stop();
    await me.reload();
    expect(await me.run(() => document.documentElement.dataset.version)).toBe("new");
    await me.tap("Paper");
    await me.shows("19 rounds to your tell");
  });
});
