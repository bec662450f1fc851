import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { patiently, scratch } from "./support/rps.ts";
import { finals, freePort, guest, host } from "./support/table.ts";
import { describeWith, findChromium, findTool, launchChromium } from "./support/tools.ts";

const chromium = findChromium();
const nginx = findTool(["nginx"], "-v");

let browser;
beforeAll(async () => {
  if (chromium) browser = await launchChromium(chromium);
});
afterAll(() => browser?.close());

async function phone(link, options = {}) {
  const context = await browser.newContext({
    viewport: { width: 360, height: 740 },
    locale: "en-GB",
    ignoreHTTPSErrors: true,
    ...options,
  });
  onTestFinished(() => context.close());
  const page = await context.newPage();
  const [requests, errors] = [[], []];
  page.on("request", (request) => requests.push(request.url())).on("pageerror", (error) => errors.push(error));
  await page.goto(link);
  const sit = async (name) => {
    await page.getByRole("textbox").fill(name);
    await page.keyboard.press("Enter");
  };
  const shows = (text, role = "main") => expect.poll(() => page.getByRole(role).innerText(), patiently).toContain(text);
  return { page, requests, errors, sit, shows };
}

describeWith("Chromium", chromium, "the page", () => {
  test("plays a terminal by keyboard alone over plain http, and keeps its pick through a reload", async () => {
    const ann = await host(["--question", "<b>Lunch</b>?"]);
    // Unlike 127.0.0.1, this name is no secure context, just as an address on a home network isn't.
    const link = ann.link.replace("127.0.0.1", "rps.test");
    const { page, requests, errors, sit, shows } = await phone(link);
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await sit("<img src=x>");
    await shows("Round 1 against Ann", "status");
    await page.getByRole("button", { name: "Rock" }).focus();
    await page.keyboard.press("Tab");
    await page.keyboard.press("Space");
    await shows("<img src=x> (you)\nhas picked");

    await page.reload();
    await shows("You picked paper.", "status");
    await page.getByRole("button", { name: "Scissors" }).click({ force: true });
    ann.child.stdin.end("rock\n");
    const [{ winner, fingerprint }] = await finals(ann);
    expect(winner).toBe("<img src=x>");
    await shows(`<img src=x> wins!\n\nFingerprint: ${fingerprint.replaceAll(" ", "\u00a0")}`, "status");
    expect(await page.getByRole("heading", { level: 1 }).innerText()).toBe("<b>Lunch</b>?");
    expect([await page.locator("b, img").count(), errors, requests]).toEqual([0, [], [link, link]]);
  });

  test("speaks French, goes dark, fits a phone, and shows a group's bracket", async () => {
    const ann = await host(["--players", "3", "--rules", "spock"], "spock\n".repeat(2));
    const { page, sit, shows } = await phone(ann.link, { locale: "fr-FR", colorScheme: "dark" });
    await sit("ann");
    await shows("Ce nom est déjà pris", "alert");
    await sit("Zoé");
    await shows("On attend encore 1 personne");
    guest(ann.link, "Cy", "");
    await shows("contre Ann", "status");
    const lizard = page.getByRole("button", { name: "Lézard" });
    const { width, height } = await lizard.boundingBox();
    expect(Math.min(width, height)).toBeGreaterThan(88);
    expect(
      await page.evaluate(() => [
        document.documentElement.scrollWidth,
        document.documentElement.lang,
        getComputedStyle(document.body).backgroundColor,
      ]),
    ).toEqual([360, "fr", "rgb(18, 21, 28)"]);
    await lizard.click();
    await shows("Zoé gagne !", "status");
    expect(await page.locator(".stage").last().innerText()).toMatch(/^Finale[\s\S]*Zoé\s+\(continue\)/);
  });
});

describeWith("Chromium and nginx", chromium && nginx, "behind a proxy", () => {
  test("a page and a terminal play through https and a path prefix", async () => {
    const [folder, port] = [scratch(), await freePort()];
    const ann = await host(["--players", "3", "--url", `https://127.0.0.1:${port}/games/rps`], "");
    const certificate =
      "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=test -addext subjectAltName=IP:127.0.0.1";
    execFileSync("openssl", certificate.split(" "), { cwd: folder, stdio: "ignore" });
    const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
      .map((kind) => `${kind}_temp_path tmp;`)
      .join(" ");
    writeFileSync(
      join(folder, "nginx.conf"),
      `daemon off; master_process off; pid nginx.pid; events {}
      http { access_log off; ${temporary} server {
        listen 127.0.0.1:${port} ssl; ssl_certificate cert.pem; ssl_certificate_key key.pem;
        location /games/rps/ {
          proxy_pass http://127.0.0.1:${ann.port}/;
          proxy_http_version 1.1; proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection upgrade;
        }
      } }`,
    );
    const proxy = spawn(nginx, ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { stdio: "ignore" });
    onTestFinished(() => void proxy.kill("SIGKILL"));
    await vi.waitFor(() => once(connect(port, "127.0.0.1").end(), "connect"), patiently);

    expect(ann.link).toMatch(/^https:.*\/games\/rps\/[0-9a-f]{32}$/);
    const bob = guest(ann.link, "Bob", "rock\nrock\n", { env: { NODE_EXTRA_CA_CERTS: join(folder, "cert.pem") } });
    const { page, sit, shows } = await phone(ann.link);
    await sit("Cy");
    await shows("against Bob", "status");
    await page.getByRole("button", { name: "Paper" }).click();
    await shows("Cy wins!", "status");
    expect(await finals(ann, bob)).toMatchObject([{ winner: "Cy" }, { winner: "Cy" }]);
  });
});
