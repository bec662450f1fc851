// One page in a real browser, used as a person would: by what it says and where its buttons are.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import axe from "axe-core";
import { afterAll, beforeAll, expect, onTestFinished, vi } from "vitest";
import { doubleTap } from "../../src/ui/web/hooks.ts";
import { freePort } from "../friends/support/table.ts";
import { patiently, scratch } from "./rps.ts";
import { findChromium, findOnPath, launchChromium } from "./tools.ts";

/** `driver` opens an address, runs a script in the page, taps a point and types. */
async function phoneOn(driver, link) {
  const run = (action, ...values) => driver.run(`(${action})(...${JSON.stringify(values)})`);
  const text = () => run(() => document.body.innerText.replaceAll("\u00a0", " "));

  /** The middle of the live control whose text or label starts so. */
  function find(label) {
    const locate = (wanted) => {
      const inFront = document.querySelector(".answers") ?? document.querySelector("dialog") ?? document;
      const controls = [...inFront.querySelectorAll("a, button, summary, label")];
      const control = controls.find((one) =>
        (one.getAttribute("aria-label") ?? one.innerText).trim().startsWith(wanted),
      );
      if (!control || control.getAttribute("aria-disabled") === "true") return null;
      if (getComputedStyle(control).pointerEvents === "none") return null;
      control.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = control.getBoundingClientRect();
      return [Math.round(x + width / 2), Math.round(y + height / 2)];
    };
    return vi.waitFor(
      async () => (await run(locate, label)) ?? expect.fail(`no live "${label}" in:\n${await text()}`),
      patiently,
    );
  }

  /** Taps are paced, since the page takes two in quick succession for a double tap. */
  let rested;
  async function tap(label, gap) {
    await rested;
    await driver.tapAt(await find(label), gap);
    rested = delay(doubleTap);
  }

  const phone = {
    ...driver,
    run,
    text,
    shows: (expected) => expect.poll(text, patiently).toMatch(expected),
    tap,
    /** The taps are `gap` milliseconds apart, on the same spot. */
    doubleTap: tap,
    async sit(name) {
      await vi.waitFor(() => run(() => document.querySelector("[name=name]").select()), patiently);
      await run(() => document.querySelector("[name=name]").focus());
      await driver.type(`${name}\n`);
    },
    async violations() {
      await driver.run(`(() => { ${axe.source}; })()`);
      const audit = async () => {
        await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
        const { violations } = await window.axe.run();
        return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
      };
      return run(audit);
    },
  };
  await driver.open(link);
  return phone;
}

/** Call within a suite. Gives the function that opens a link on a new phone, with Playwright's options. */
function chromiumPhones(flags = []) {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium(flags);
  });
  afterAll(() => browser?.close());

  return async (link, options = {}) => {
    const context = await browser.newContext({
      viewport: { width: 320, height: 568 },
      locale: "en-GB",
      ignoreHTTPSErrors: true,
      ...options,
    });
    const page = await context.newPage();
    const [requests, errors] = [[], []];
    page.on("request", (request) => requests.push(request.url())).on("pageerror", (error) => errors.push(error));
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    const driver = {
      page,
      requests,
      open: (url) => page.goto(url),
      reload: () => page.reload(),
      run: (script) => page.evaluate(script),
      type: (text) => page.keyboard.type(text),
      async tapAt([x, y], gap) {
        await page.mouse.click(x, y);
        if (gap) await delay(gap).then(() => page.mouse.click(x, y));
      },
    };
    return phoneOn(driver, link);
  };
}

/** Safari's engine, through WebDriver on a display of its own. */
function webkitPhones() {
  return async (link) => {
    const [port, HOME] = [await freePort(), scratch()];
    const options = {
      detached: true,
      stdio: "ignore",
      env: { PATH: process.env.PATH, HOME, TMPDIR: HOME, LANG: "C.UTF-8" },
    };
    const server = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], options);
    onTestFinished(async () => {
      process.kill(-server.pid, "SIGTERM");
      await once(server, "exit");
    });
    async function post(path, body = {}) {
      const response = await fetch(`http://127.0.0.1:${port}/session${path}`, {
        method: "POST",
        body: JSON.stringify(body),
      });
      const { value } = await response.json();
      if (!response.ok) throw new Error(value.message);
      return value;
    }
    const { sessionId } = await vi.waitFor(() => post("", { capabilities: {} }), patiently);
    const command = (name, body) => post(`/${sessionId}/${name}`, body);
    const act = (type, actions) => command("actions", { actions: [{ id: type, type, actions }] });
    const press = [
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    const driver = {
      open: (url) => command("url", { url }),
      reload: () => command("refresh"),
      run: (script) => command("execute/sync", { script: `return ${script}`, args: [] }),
      type: (text) =>
        act(
          "key",
          [...text.replace("\n", "\ue007")].flatMap((value) => [
            { type: "keyDown", value },
            { type: "keyUp", value },
          ]),
        ),
      tapAt: ([x, y], gap) =>
        act("pointer", [
          { type: "pointerMove", x, y },
          ...press,
          ...(gap ? [{ type: "pause", duration: gap }, ...press] : []),
        ]),
    };
    return phoneOn(driver, link);
  };
}

export const chromium = { name: "Chromium", found: findChromium(), phones: chromiumPhones };
export const webkit = {
  name: "WebKit",
  found: findOnPath("xvfb-run") && findOnPath("WebKitWebDriver"),
  phones: webkitPhones,
};
