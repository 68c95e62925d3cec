import axe from "axe-core";
import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";
import { makeFixture, markup, password, roles } from "./fixture.js";

let fixture, origin, browser;

before(async () => {
  fixture = await makeFixture();
  origin = await fixture.serve();
  // It can look up no name, so nothing but our own server is in its reach.
  browser = await chromium.launch({ executablePath: "/usr/bin/chromium", args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"] });
});
after(async () => {
  await browser?.close();
  await fixture.close();
});

/** Runs `use` on a new page, signed in unless `role` is null, and fails on any console error or foreign request. */
const visiting = async (role, options, use) => {
  const context = await browser.newContext({ locale: "en-GB", ...options });
  const page = await context.newPage();
  const faults = [];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("request", (request) => request.url().startsWith(origin) || faults.push(request.url()));
  await page.goto(origin);
  if (role) {
    await page.locator("[name=name]").fill(role);
    await page.locator("[name=password]").fill(password);
    await page.keyboard.press("Enter");
    await page.locator("header a[aria-current]").waitFor();
  }
  await use(page);
  assert.deepEqual(faults, []);
  await context.close();
};

const open = async (page, address, ready) => {
  await page.evaluate((hash) => (document.querySelector("main").replaceChildren(), (location.hash = hash)), `#/${address}`);
  await page.locator(ready).first().waitFor();
};

const inspect = async (page, name) => {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(`${axe.source};0`);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  assert.deepEqual(violations.filter(({ impact }) => impact === "serious" || impact === "critical").map(({ id, nodes }) => `${name}: ${id} ${nodes[0].html}`), []);
  const harm = await page.evaluate(() => [window.pwned, document.querySelector("main script, img[onerror], a[href^='javascript:']"), document.documentElement.scrollWidth > innerWidth]);
  assert.deepEqual(harm, [undefined, null, false], name);
};

const button = (page, name) => page.getByRole("button", { name, exact: true });

test("the first administrator is made in the pages, and from then on they ask who is there", () => visiting(null, {}, async (page) => {
  await open(page, "admin/users", "text=There are no users yet");
  await page.locator("[name=name]").fill("owner");
  await page.locator("[name=password]").fill(password);
  await button(page, "Add").click();
  await page.getByRole("cell", { name: "owner", exact: true }).waitFor();
  await fixture.addUsers();
  await open(page, "account", "text=Sign out");
  await button(page, "Sign out").click();
  await page.getByRole("heading", { name: "Sign in" }).waitFor();
  await inspect(page, "sign-in");
}));

const looks = [{ viewport: { width: 375, height: 700 } }, { colorScheme: "dark", locale: "zh-CN" }, {}];

for (const [rank, role] of roles.entries()) {
  test(`every page is sound for the ${role}`, () => visiting(role, looks[rank], async (page) => {
    const everyones = [["query/books?author=Austen", ".button:visible"], ["search?q=aircraft", "mark"], ["search?q=aircraft&in=images", ".gallery img"],
      ["search?q=emma&in=records", "mark"], ["sources", "table >> nth=1"], ["sources/1", "img.picture"], ["jobs", ".plot"], ["account", ".notice"]];
    const editors = [["admin", ".figures"], ["admin/pages", "td"], ["admin/images", ".gallery img"], ["admin/keywords", "td"], ["admin/catalogue", ".notice"]];
    for (const [address, ready] of [...everyones, ...(rank > 0 ? editors : [["admin", ".notice"]]), ...(rank > 1 ? [["admin/users", "td"]] : [])]) {
      await open(page, address, ready);
      await inspect(page, address);
      if (address === "jobs") assert.equal(await page.locator("form").count(), Number(rank > 1));
      if (address === "sources/1") assert.equal(await page.locator("form").count(), Number(rank > 0));
    }
    assert.equal(await page.locator("header nav a").first().textContent(), rank === 1 ? "查询" : "Query");
  }));
}

test("a query is typed, sorted, filtered, opened and downloaded", () => visiting("user", {}, async (page) => {
  await page.getByLabel("Author").fill("Austen");
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: "Records: 10" }).waitFor();
  assert.ok(page.url().endsWith("#/query/books?author=Austen"));
  assert.equal(await page.locator(".badge.complete").count(), 2);
  await button(page, "Price").press("Enter");
  await page.keyboard.press("Enter");
  assert.match(await page.locator("tbody tr").first().textContent(), /Volume 27.*\$34\.50/);
  await page.getByLabel("Filter").fill("emma");
  await button(page, `Emma ${markup}`).click();
  assert.match(await page.getByRole("group", { name: "Price history" }).textContent(), /\$5\.50.*\$7\.50/);
  await inspect(page, "a record");
  await page.keyboard.press("Escape");
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download all as CSV").click()]);
  const rows = (await readFile(await download.path(), "utf8")).trim().split("\n");
  assert.equal(rows.length, 11);
  assert.match(rows[1], /Volume 27/);
}));

test("an editor corrects a source, deletes images and makes a set of keywords", () => visiting("editor", {}, async (page) => {
  await open(page, "sources/2", "select");
  await page.getByLabel("Field of Shelf").selectOption("publisher");
  await page.getByText("Saved.").waitFor();
  assert.match(await fixture.trawl(["integrate", "--domain", "books", "--source", "2"]), /shelf +publisher +yours/);
  await page.locator("[name=domain]").selectOption("music");
  await button(page, "Save").click();
  await page.getByRole("heading", { name: "localhost · Music" }).waitFor();
  await page.locator("[name=verdict]").selectOption("contact");
  await button(page, "Save").click();
  await page.locator(".badge.disabled").waitFor();
  assert.ok((await readdir(fixture.folder)).includes("trawl.judge"));
  await page.locator("[name=verdict]").selectOption("search");
  await button(page, "Save").click();
  await page.locator(".badge.enabled").waitFor();
  await open(page, "admin/images", ".gallery img");
  await page.getByRole("button", { name: /^Enlarge/ }).first().click();
  await page.getByText("60 × 60").waitFor();
  await page.keyboard.press("Escape");
  for (const name of ["Choose all", "Delete chosen", "Delete"]) await button(page, name).click();
  await page.getByText("There are none yet").waitFor();
  await open(page, "admin/keywords", "form");
  await page.locator("[name=name]").fill("fleet");
  await page.locator("[name=keywords]").fill("airliner, ferry");
  await button(page, "Save").click();
  await page.getByRole("link", { name: "fleet" }).click();
  await page.getByRole("heading", { name: "Hits: 2" }).waitFor();
}));

test("an administrator starts, pauses, resumes and stops a crawl", () => visiting("administrator", {}, async (page) => {
  await open(page, "jobs/crawls", "textarea");
  await page.locator("textarea").fill(fixture.url("endless"));
  for (const [name, state] of [["Start", "running"], ["Pause", "paused"], ["Resume", "running"], ["Stop", "stopped"]]) {
    await button(page, name).click();
    await page.locator(`.badge.${state}`).waitFor();
  }
}));

test("every text has its Chinese", async () => {
  const folder = new URL("../../app/ui/", import.meta.url);
  const [chinese, ...scripts] = await Promise.all(["chinese.js", ...(await readdir(folder))].map((name) => readFile(new URL(name, folder), "utf8")));
  const texts = [...scripts.join("\n").matchAll(/\bt\("([^"]+)"/g)].map(([, text]) => text);
  assert.ok(texts.length > 100);
  assert.deepEqual(texts.filter((text) => !chinese.includes(`"${text}":`) && !chinese.includes(` ${text}:`)), []);
});
