// A query's records as they stream in, beside each source's outcome.
import { api, stream, withQuery } from "./api.js";
import { badge, card, dialog, el, fill, loading, notice, outLink, plot, wordsOf } from "./dom.js";
import { keepingFocus, pager, sorted, table } from "./table.js";
import { hostOf, money, t, when } from "./words.js";

/** @typedef {import("./api.js").Item} Item */
/** @typedef {(name: string) => string} Labeller */

const pageSize = 100;
const mostStored = 1000;

/** @type {(offers: Item[]) => import("./dom.js").Content} */
const priceHistory = (offers) => {
  const prices = offers.flatMap((offer) => (offer.prices ?? []).map((/** @type {Item} */ own) => ({ ...own, source: hostOf(offer.url) })));
  if (prices.length === 0) return null;
  const own = offers.find((offer) => offer.prices?.length > 1)?.prices ?? [];
  const steps = own.flatMap((/** @type {Item} */ price, /** @type {number} */ place) => [own[place - 1] ?? price, price].map(({ amount }) => [Date.parse(price.seen_at), amount]));
  const highest = Math.max(...own.map((/** @type {Item} */ price) => price.amount));
  return [el("h3", {}, t("Price history")),
    own.length > 0 && plot(t("Price history"), steps, { left: when(own[0].seen_at), right: when(own.at(-1).seen_at), top: money(highest, own[0].currency) }),
    table(t("Price history"), [{ name: "seen_at" }, { name: "source" }, { name: "price", isNumber: true, show: (price) => money(price.amount, price.currency) }], prices)];
};

/** @type {(record: Item, title: string, labelOf: Labeller, priced: string | undefined) => void} */
const openRecord = (record, title, labelOf, priced) => {
  const values = Object.entries(record.fields).map(([name, value]) => ({ name, value, offer: record.sources[record.origins?.[name] ?? 0] }));
  /** @type {import("./table.js").Column[]} */
  const price = priced ? [{ name: priced, label: labelOf(priced), isNumber: true, show: ({ fields }) => money(fields[priced], fields.currency) }] : [];
  dialog(title, el("h3", {}, t("Offers")),
    table(t("Offers"), [{ name: "source", show: (offer) => outLink(offer.fields.url ?? offer.url, hostOf(offer.url)) }, { name: "seen_at" }, ...price], record.sources),
    el("h3", {}, t("Where each value is from")),
    table(t("Where each value is from"), [{ name: "field", show: ({ name }) => labelOf(name) }, { name: "value" }, { name: "source", show: ({ offer }) => hostOf(offer.url) }], values),
    priceHistory(record.sources));
};

/** @type {(domain: Item, labelOf: Labeller, records: Item[]) => import("./table.js").Column[]} */
const columnsFor = (domain, labelOf, records) => {
  const types = Object.fromEntries(domain.fields.map((/** @type {Item} */ own) => [own.field, own.type]));
  const priced = Object.keys(types).find((name) => types[name] === "money");
  /** @type {string[]} */
  const names = domain.columns.filter((/** @type {string} */ name) => records.some(({ fields }) => name in fields));
  const currency = records[0]?.fields.currency;
  const columns = names.map((name, place) => ({
    name, label: labelOf(name), isNumber: name === priced || types[name] === "number",
    // Amounts in another currency cannot be compared, and come last.
    value: (/** @type {Item} */ { fields }) => (name === priced && fields.currency !== currency ? null : fields[name]),
    show: (/** @type {Item} */ record) => {
      const text = name === priced ? money(record.fields[name], record.fields.currency) : record.fields[name];
      const title = String(text ?? t("Open"));
      return place > 0 ? text : el("button", { class: "quiet", onclick: () => openRecord(record, title, labelOf, priced) }, title);
    },
  }));
  const count = (/** @type {Item} */ record) => new Set(record.sources.map((/** @type {Item} */ offer) => offer.url)).size;
  return [...columns, { name: "sources", isNumber: true, value: count, show: (record) => [count(record), record.unverified && badge("unverified")] }];
};

/** @type {(domain: Item, outcomes: Map<string, Item>, isRunning: boolean) => HTMLElement} */
const outcomeList = (domain, outcomes, isRunning) =>
  el("ul", { class: "plain outcomes" }, domain.sources.map((/** @type {Item} */ { id, url }) => {
    const own = outcomes.get(url);
    const state = own ? badge(own.outcome) : el("small", { class: isRunning && "loading" }, isRunning ? t("asking") : t("no answer"));
    const detail = own?.detail ?? (own?.records > 0 && t("Records: {}", own?.records));
    return el("li", {}, el("div", { class: "row" }, el("a", { href: `#/sources/${id}` }, hostOf(url)), state), detail && el("small", {}, detail));
  }));

/** @type {(domain: Item, labelOf: Labeller, asked: Item, signal: AbortSignal) => HTMLElement} */
export const results = (domain, labelOf, { _stored: isStored, ...conditions }, signal) => {
  const path = `domains/${domain.name}`;
  /** @type {{offers: Item[], records: Item[], total: number, offset: number, isRunning: boolean, problem: string}} */
  const state = { offers: [], records: [], total: 0, offset: 0, isRunning: true, problem: "" };
  const outcomes = new Map();
  const [body, side, count] = [el("div"), el("div"), el("span", { "aria-live": "polite" })];
  const filter = el("input", { type: "search", "aria-label": t("Filter"), placeholder: t("Filter"), size: 14, oninput: () => turn(0) });
  const download = el("a", { class: "button" });
  const order = { keys: /** @type {string[]} */ ([]), change: () => turn(0) };

  /** @type {(offset?: number) => void} */
  const turn = (offset = state.offset) => {
    state.offset = offset;
    const all = state.isRunning && state.records.length === 0 ? state.offers : state.records;
    const columns = columnsFor(domain, labelOf, all);
    const text = filter.value.toLowerCase();
    const shown = sorted(all.filter(({ fields }) => Object.values(fields).join(" ").toLowerCase().includes(text)), columns, order.keys);
    const total = Math.max(state.total, all.length);
    count.textContent = state.isRunning ? t("Offers so far: {}", total) : total > all.length ? t("The first {} of {} records", all.length, total) : t("Records: {}", total);
    if (text) count.append(" · ", t("{} shown", shown.length));
    const sort = order.keys.filter((key) => domain.columns.includes(key.replace(/^-/, ""))).join(",");
    download.href = `api/${withQuery(`${path}/records.csv`, { ...conditions, _sort: sort, _last: !isStored })}`;
    download.textContent = text ? t("Download all as CSV") : t("Download CSV");
    // A query that was refused asked no source.
    const isRefused = state.problem !== "" && outcomes.size === 0;
    if (isRefused) count.textContent = t("The query did not run");
    download.hidden = filter.hidden = state.isRunning || all.length === 0;
    const none = state.isRunning ? loading(t("Waiting for the sources…")) : !state.problem && notice(t("No records"), isStored ? t("Ask the sources, or loosen a condition.") : t("See each source's outcome, or loosen a condition."));
    keepingFocus(body, () => fill(body, state.problem && el("p", { class: "error", role: "alert" }, state.problem),
      all.length === 0 ? none : table(t("Records"), columns, shown.slice(offset, offset + pageSize), order), pager({ total: shown.length, offset }, pageSize, turn)));
    fill(side, isRefused ? el("p", { class: "soft" }, t("None has answered.")) : outcomeList(domain, outcomes, state.isRunning));
  };

  /** @type {(lines: Item[]) => void} */
  const take = (lines) => {
    for (const line of lines) {
      if (line.type === "offer") state.offers.push({ fields: line.fields, sources: [line] });
      if (line.type === "record") state.records.push(line);
      if (line.type === "source") outcomes.set(line.url, line);
      if (line.type === "end" && line.outcome === "failed") state.problem = outcomes.size > 0 ? t("No source answered. Their outcomes say why.") : line.message;
    }
    turn();
  };
  const lookUp = async () => {
    const page = await api("GET", `${path}/records`, { ...conditions, _limit: mostStored }, signal);
    Object.assign(state, { records: page.items, total: page.total });
  };
  turn();
  (isStored ? lookUp() : stream(`${path}/query`, conditions, signal, take))
    .catch((error) => (state.problem = wordsOf(error)))
    .then(() => ((state.isRunning = false), turn()));
  const main = el("section", { class: "card" }, el("div", { class: "row" }, el("h2", { class: "grow" }, count), filter, download), body);
  return isStored ? main : el("div", { class: "split" }, main, card(t("Sources"), side));
};
