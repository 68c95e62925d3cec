// Administration of what the store holds.
import { usersPart } from "./account.js";
import { api, go, may, withQuery } from "./api.js";
import { attempt, card, dialog, el, field, figures, form, notice, outLink, select, tabs } from "./dom.js";
import { thumbnail } from "./search.js";
import { remoteList } from "./table.js";
import { locale, named, t } from "./words.js";

/** @typedef {import("./api.js").Item} Item */
/** @typedef {(query: URLSearchParams) => Promise<import("./dom.js").Content>} Part */

const nothingCrawled = () => notice(t("There are none yet"), el("a", { href: "#/jobs/crawls" }, t("A crawl gets some.")));

/** @type {Part} */
const counts = async () => card("", figures(Object.entries(await api("GET", "counts")).map(([name, count]) => [named(name), count.toLocaleString(locale)])));

/** @type {Part} */
const pages = async () => remoteList({
  label: t("Pages"), path: "pages", key: "id", empty: nothingCrawled(),
  columns: [{ name: "title" }, { name: "url", show: ({ url }) => outLink(url, url) }, { name: "topic" }, { name: "in_links", isNumber: true }, { name: "crawled_at" }],
}).element;

/** @type {Part} */
const images = async (query) => {
  const category = query.get("category") ?? "";
  const categories = (await api("GET", "image-categories", { limit: 1000 })).items.map((own) => [own.category, `${own.category} (${own.images})`]);
  const choice = select({ "aria-label": t("Category"), onchange: () => go("admin/images", { category: choice.value }) }, [["", t("All")], ...categories], category);
  /** @type {(image: Item) => void} */
  const enlarge = (image) => void dialog(image.caption || t("Image"), thumbnail(image),
    el("p", {}, image.width > 0 && `${image.width} × ${image.height} · `, outLink(image.url, t("The original")), " · ", outLink(image.page, t("Its page"))));
  return remoteList({
    label: t("Images"), path: "images", key: "id", values: { category }, tools: choice, empty: nothingCrawled(),
    columns: ["caption", "category", "width", "height", "page"].map((name) => ({ name })),
    draw: (items, box) => el("ul", { class: "plain gallery" }, items.map((image) => el("li", {},
      el("button", { class: "quiet", "aria-label": t("Enlarge {}", image.caption), onclick: () => enlarge(image) }, thumbnail(image)), el("label", {}, box(image), " ", image.caption)))),
  }).element;
};

/** @type {Part} */
const keywords = async () => {
  /** @type {(q: string) => HTMLElement} */
  const searchFor = (q) => el("a", { href: `#/${withQuery("search", { q })}` }, q);
  const words = remoteList({
    label: t("Keywords"), path: "keywords", key: "keyword", empty: notice(t("There are none yet"), t("They come from searches and from crawled pages.")),
    columns: [{ name: "keyword", show: ({ keyword }) => searchFor(keyword) }, { name: "searches", isNumber: true }, { name: "pages", isNumber: true }],
  });
  const sets = remoteList({
    label: t("Keyword sets"), path: "keyword-sets", key: "name", empty: notice(t("There are none yet"), t("A search for a set's name also finds its keywords.")),
    columns: [{ name: "name", show: ({ name }) => searchFor(name) }, { name: "keywords" }],
  });
  const fields = [field(t("Name"), el("input", { name: "name", required: true })), field(t("Keywords, between commas"), el("input", { name: "keywords", required: true }), true)];
  const saving = form(t("Save"), fields, async (values, own) => {
    await api("POST", "keyword-sets", values);
    own.reset();
    sets.turn();
  });
  return el("div", { class: "halves" }, words.element, el("div", {}, sets.element, card(t("Make or replace a set"), saving)));
};

/** @type {Part} */
const catalogue = async () => {
  const build = () => attempt(() => api("POST", "catalog")).then(() => list.turn(0));
  const list = remoteList({
    label: t("Catalogue"), path: "catalog", tools: may("administrator") && el("button", { onclick: build }, t("Build it anew")),
    empty: notice(t("There is no catalogue yet"), t("Crawl some sites and run “trawl train topics”; then build it.")),
    columns: [{ name: "prefix" }, { name: "topic" }, { name: "pages", isNumber: true }, { name: "percent", isNumber: true }],
  });
  return list.element;
};

/** @type {(route: import("./api.js").Route) => Promise<import("./dom.js").Content>} */
export const adminPage = async ({ path, query }) => {
  /** @type {Record<string, Part>} */
  const parts = { counts, pages, images, keywords, catalogue, ...(may("administrator") ? { users: usersPart } : {}) };
  const chosen = Object.hasOwn(parts, path[1]) ? path[1] : "counts";
  const content = may("editor") ? await parts[chosen](query) : card("", notice(t("This is for editors"), t("An administrator can change your role.")));
  return [el("h1", {}, t("Administration")), may("editor") && tabs(t("Administration"), Object.keys(parts).map((name) => [`#/admin/${name}`, named(name)]), `#/admin/${chosen}`), content].flat();
};
