// Searching pages, images and records.
import { api, go, withQuery } from "./api.js";
import { card, el, notice, outLink, tabs } from "./dom.js";
import { pager } from "./table.js";
import { named, t, when } from "./words.js";

/** @typedef {import("./api.js").Item} Item */

/** @type {(parts: string[]) => import("./dom.js").Leaf[]} */
const highlighted = (parts) => parts.map((part, place) => (place % 2 ? el("mark", {}, part) : part));

/** @type {(image: Item) => HTMLElement} */
export const thumbnail = ({ id, width }) => (width > 0 ? el("img", { src: `api/images/${id}/thumbnail`, alt: "", loading: "lazy" }) : el("span", { class: "blank" }, t("No thumbnail")));

/** @type {(hit: Item) => HTMLElement} */
const hitOf = (hit) =>
  hit.type === "image"
    ? el("li", {}, outLink(hit.page, thumbnail(hit), highlighted(hit.snippet), !hit.title && hit.url), el("p", {}, el("small", {}, when(hit.seen_at))))
    : el("li", {}, el("h3", {}, outLink(hit.url, hit.title || hit.url)), el("small", {}, `${hit.url} · ${when(hit.seen_at)}`), el("p", {}, highlighted(hit.snippet)));

/** @type {(route: import("./api.js").Route) => Promise<import("./dom.js").Content>} */
export const searchPage = async ({ query }) => {
  const asked = { q: query.get("q")?.trim() ?? "", in: query.get("in") ?? "pages", plain: query.get("plain") ?? "" };
  const size = asked.in === "images" ? 24 : 10;
  const found = asked.q ? await api("GET", "search", { ...asked, limit: size, offset: query.get("offset") }) : null;
  const top = await api("GET", "search/top");
  const box = el("input", { type: "search", class: "grow", value: asked.q, "aria-label": t("Words"), required: true });
  const plain = el("input", { type: "checkbox", checked: asked.plain === "true" });
  const submit = (/** @type {Event} */ event) => (event.preventDefault(), go("search", { ...asked, q: box.value, plain: plain.checked || "" }));
  /** @type {(values: Item) => string} */
  const address = (values) => `#/${withQuery("search", { ...asked, ...values })}`;
  /** @type {(heading: string, words: string[]) => HTMLElement} */
  const keywords = (heading, words) =>
    card(heading, words.length === 0 ? el("small", {}, t("None yet.")) : el("ul", { class: "plain" }, words.map((q) => el("li", {}, el("a", { href: address({ q }) }, q)))));
  const hits = !found ? [notice(t("Search what has been crawled and harvested"), t("A word such as “aircraft” also finds its synonyms and kinds."))]
    : found.total === 0 ? [notice(t("Nothing has those words"), t("Try other words, or crawl more pages."))]
      : [el("h2", {}, found.all_words ? t("Hits: {}", found.total) : t("None has all the words. With some: {}", found.total)),
        found.widened.length > 0 && el("small", {}, t("Also found as {}", found.widened.slice(0, 8).join(", "))),
        el("ol", { class: asked.in === "images" ? "plain gallery" : "plain hits" }, found.items.map(hitOf)), pager(found, size, (offset) => go("search", { ...asked, offset }))];
  return [el("h1", {}, t("Search")),
    card("", el("form", { class: "row", role: "search", onsubmit: submit }, box, el("button", { class: "primary" }, t("Search")), el("label", {}, plain, " ", t("Exact words")))),
    tabs(t("Kinds of hit"), ["pages", "images", "records"].map((kind) => [address({ in: kind }), named(kind)]), address({})),
    el("div", { class: "flanked" }, card("", ...hits), keywords(t("Related"), found?.related ?? []), keywords(t("Most searched"), top.items.map((own) => own.keyword)))];
};
