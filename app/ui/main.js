// The frame around the pages, and which of them an address shows.
import { accountPage, signInPage } from "./account.js";
import { adminPage } from "./admin.js";
import { api, may, session } from "./api.js";
import { el, fill, load } from "./dom.js";
import { jobsPage } from "./jobs.js";
import { queryPage } from "./query.js";
import { searchPage } from "./search.js";
import { sourcesPage } from "./sources.js";
import { isChinese, locale, t } from "./words.js";

/** @type {Record<string, [string, (route: import("./api.js").Route) => Promise<import("./dom.js").Content>]>} */
const pages = {
  query: [t("Query"), queryPage],
  search: [t("Search"), searchPage],
  sources: [t("Sources"), sourcesPage],
  jobs: [t("Jobs"), jobsPage],
  admin: [t("Administration"), adminPage],
  account: [t("Account"), accountPage],
};

const root = document.documentElement;
const [header, main] = /** @type {HTMLElement[]} */ ([...document.body.children]);
const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const paint = () => (root.dataset.theme = localStorage.getItem("theme") ?? (prefersDark.matches ? "dark" : "light"));

/** @type {(current: string) => void} */
const drawHeader = (current) => {
  const names = Object.keys(pages).filter((name) => may(name === "admin" ? "editor" : "user"));
  const changeTheme = () => (localStorage.setItem("theme", root.dataset.theme === "dark" ? "light" : "dark"), paint());
  const changeLanguage = () => (localStorage.setItem("language", isChinese ? "en" : "zh"), location.reload());
  fill(header, el("a", { class: "brand", href: "#/" }, el("img", { src: "icon.svg", alt: "", width: 24, height: 24 }), "trawl"),
    el("nav", { "aria-label": t("Main") }, names.map((name) => el("a", { href: `#/${name}`, "aria-current": name === current && "page" }, pages[name][0]))),
    el("button", { class: "quiet", lang: isChinese ? "en" : "zh", onclick: changeLanguage }, isChinese ? "English" : "中文"),
    el("button", { class: "quiet", "aria-label": t("Light or dark"), title: t("Light or dark"), onclick: changeTheme }, "◐"));
};

let visit = new AbortController();

const show = async () => {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const { pathname, searchParams } = new URL(location.hash.replace(/^#?\/*/, "/"), location.origin);
  const path = pathname.split("/").filter(Boolean);
  const name = Object.hasOwn(pages, path[0]) ? path[0] : "query";
  document.querySelector("dialog")?.close();
  await load(main, async () => {
    Object.assign(session, await api("GET", "session"));
    drawHeader(name);
    document.title = `${may("user") ? pages[name][0] : t("Sign in")} · trawl`;
    return may("user") ? pages[name][1]({ path, query: searchParams, signal }) : signInPage();
  });
  if (!signal.aborted) main.focus({ preventScroll: true });
};

root.lang = locale;
paint();
prefersDark.addEventListener("change", paint);
addEventListener("hashchange", show);
addEventListener("session", show);
show();
