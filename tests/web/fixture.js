// A store with sources, records, pages and users, from sites on loopback whose every text is markup.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const program = process.env.TRAWL_PROGRAM ?? new URL("../../build/bin/trawl", import.meta.url).pathname;
export const onLoopback = ["--allow-private", "--only-hosts", "*.localhost", "--delay", "0"];
export const markup = "<img src=x onerror=window.pwned=1><script>window.pwned=1</script>";
export const password = "a long password";
export const roles = ["user", "editor", "administrator"];

const escaped = markup.replaceAll("<", "&lt;");
const side = 60;
const bitmap = Buffer.concat([Buffer.from("BM"), Buffer.from(new Uint32Array([54 + 3 * side * side, 0, 54, 40, side, side, 1 + (24 << 16), 0, 0, 0, 0, 0, 0]).buffer), Buffer.alloc(3 * side * side, 140)]);

const isbnOf = (number) => {
  const digits = `978${100000000 + number}`;
  return digits + ((10 - ([...digits].reduce((sum, digit, place) => sum + digit * (place % 2 ? 3 : 1), 0) % 10)) % 10);
};

const resultsOf = (shop, query, state) => {
  const books = Array.from({ length: shop === "large" ? 20000 : 30 }, (_, number) => ({
    title: number === 0 ? `Emma ${escaped}` : `The Garden of Volume ${number}`, author: number % 3 ? "Bo Lind" : "Jane Austen", number,
  })).filter(({ title, author }) => author.includes(query.get("author")) && title.includes(query.get("title")));
  const start = Number(query.get("start"));
  query.set("start", start + 20);
  const rows = books.slice(start, start + 20).map(({ title, author, number }) => `<li><h3><a href="${number ? `/b/${number}` : "javascript:window.pwned=1"}">${title}</a></h3>
    <p class=author>by ${author}<p>ISBN ${isbnOf(number)}<p class=price>$${shop.length + state.surcharge + number}.50`);
  return books.length === 0 ? "No results." : `<p>${books.length} results<ul>${rows.join("")}</ul>${start + 20 < books.length ? `<a href="/s?${query}">Next</a>` : ""}`;
};

const pageOf = (request, state) => {
  const { hostname, pathname, searchParams } = new URL(request.url, `http://${request.headers.host}`);
  const site = hostname.split(".")[0];
  if (pathname === "/robots.txt") return site === "endless" ? "User-agent: *\nCrawl-delay: 0.1" : "";
  if (pathname.endsWith(".bmp")) return bitmap;
  if (site === "endless") return `<title>Page ${pathname}</title><a href=/${Number(pathname.slice(1)) + 1}>On</a>`;
  if (site === "planes") {
    return `<title>An airliner ${pathname} ${escaped}</title><a href=/two>Two</a><p>The airliner ${escaped} is an airliner.
      <figure><img src=${pathname}a.bmp><figcaption>A helicopter ${escaped}</figcaption></figure>`;
  }
  if (pathname === "/s") return resultsOf(site, searchParams, state);
  return `<title>Bookshop: find books</title><form action=/s><p>Title <input name=title><p>Author <input name=author><p>ISBN <input name=isbn>
    <p>Shelf ${escaped} <input name=shelf><p><button>Search books</button></form>`;
};

export const makeFixture = async () => {
  const state = { surcharge: 0 };
  const sites = createServer((request, response) => response.setHeader("Content-Type", "text/html; charset=utf-8").end(pageOf(request, state))).listen(0, "127.0.0.1");
  await once(sites, "listening");
  const folder = await mkdtemp(join(tmpdir(), "trawl-web-"));
  const running = [];
  const url = (site) => `http://${site}.localhost:${sites.address().port}/`;
  const trawl = (words, input = "") => new Promise((resolve, reject) => {
    execFile(program, words, { cwd: folder }, (error, out) => (error ? reject(error) : resolve(out))).stdin.end(input);
  });
  await trawl(["sources", "add", "--domain", "books", url("north"), url("southern"), "--render", "never", ...onLoopback]);
  await trawl(["query", "--domain", "books", "author=Austen", ...onLoopback]);
  await trawl(["crawl", "--domain", "aircraft", url("planes"), ...onLoopback]);
  state.surcharge = 2;
  return {
    folder, url, trawl,
    addUsers: async () => {
      for (const role of [...roles].reverse()) await trawl(["users", "add", role, "--role", role], `${password}\n`);
    },
    /** Gives its origin. */
    serve: async () => {
      const server = spawn(program, ["serve", "--port", "0", "--engine", `searxng=${url("engine")}`, ...onLoopback], { cwd: folder, stdio: ["ignore", "pipe", "ignore"] });
      running.push(server);
      return String(await once(server.stdout, "data")).trim().slice(0, -1);
    },
    close: async () => {
      for (const server of running) await Promise.all([once(server, "exit"), server.kill()]);
      sites.close().closeAllConnections();
      await rm(folder, { recursive: true });
    },
  };
};
