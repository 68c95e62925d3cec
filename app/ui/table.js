// Tables that sort by several columns: the one chosen last comes first, and the earlier ones break its ties.
import { api } from "./api.js";
import { confirmDeletion, el, fill, load } from "./dom.js";
import { locale, named, t, when } from "./words.js";

/** @typedef {import("./api.js").Item} Item */
/** @typedef {import("./dom.js").Content} Content */
/** @typedef {{name: string, label?: string, isNumber?: boolean, isFixed?: boolean, show?: (item: Item) => Content, value?: (item: Item) => any}} Column */
/** @typedef {{keys: string[], change: () => void}} Order */

/** @type {(column: Column, order: Order) => HTMLElement} */
const heading = (column, order) => {
  const place = order.keys.findIndex((key) => key.replace(/^-/, "") === column.name);
  const descends = order.keys[place]?.startsWith("-");
  const choose = () => {
    order.keys = [place === 0 && !descends ? `-${column.name}` : column.name, ...order.keys.filter((_, own) => own !== place)].slice(0, 3);
    order.change();
  };
  const mark = place >= 0 && el("span", { "aria-hidden": "true" }, ` ${descends ? "↓" : "↑"}${order.keys.length > 1 ? place + 1 : ""}`);
  return el("th", { class: column.isNumber && "number", "aria-sort": place === 0 && (descends ? "descending" : "ascending") },
    el("button", { class: "quiet", "data-focus": column.name, onclick: choose }, column.label ?? named(column.name), mark));
};

/** @type {(label: string, columns: Column[], items: Item[], order?: Order) => HTMLElement} */
export const table = (label, columns, items, order) => {
  /** @type {(column: Column, item: Item) => Content} */
  const cell = ({ name, show }, item) => (show ? show(item) : name.endsWith("_at") ? when(item[name]) : item[name]);
  const headings = columns.map((own) => (order && !own.isFixed ? heading(own, order) : el("th", { class: own.isNumber && "number" }, own.label ?? named(own.name))));
  const rows = items.map((item) => el("tr", {}, columns.map((own) => el("td", { class: own.isNumber && "number" }, cell(own, item)))));
  return el("div", { class: "scroll", tabindex: 0, role: "group", "aria-label": label }, el("table", {}, el("thead", {}, el("tr", {}, headings)), el("tbody", {}, rows)));
};

/** Draws `place` anew, and gives the keyboard back to the control that had it. @type {(place: Element, draw: () => unknown) => Promise<void>} */
export const keepingFocus = async (place, draw) => {
  const name = place.contains(document.activeElement) && document.activeElement?.getAttribute("data-focus");
  await draw();
  if (name) /** @type {HTMLElement | null} */ (place.querySelector(`[data-focus="${CSS.escape(name)}"]`))?.focus();
};

/** Items that lack a value come last. @type {(items: Item[], columns: Column[], keys: string[]) => Item[]} */
export const sorted = (items, columns, keys) => {
  const { compare } = new Intl.Collator(locale, { numeric: true });
  return keys.reduceRight((all, key) => {
    const value = columns.find((column) => column.name === key.replace(/^-/, ""))?.value ?? (() => 0);
    return [...all].sort((first, second) => {
      const [a, b] = [value(first), value(second)];
      if (a == null || b == null) return Number(a == null) - Number(b == null);
      return (typeof a === "number" ? a - b : compare(a, b)) * (key.startsWith("-") ? -1 : 1);
    });
  }, items);
};

/** @type {(page: {total: number, offset: number}, size: number, turn: (offset: number) => void) => Content} */
export const pager = ({ total, offset }, size, turn) =>
  total > size && el("div", { class: "row pager" },
    el("span", { class: "soft" }, t("{} to {} of {}", offset + 1, Math.min(offset + size, total), total)),
    el("button", { disabled: offset === 0, "data-focus": "previous", onclick: () => turn(offset - size) }, t("Previous")),
    el("button", { disabled: offset + size >= total, "data-focus": "next", onclick: () => turn(offset + size) }, t("Next")));

/** A list that the server sorts, filters and pages. With a `key`, its items can be chosen and deleted.
 * @param {{label: string, path: string, columns: Column[], empty: Content, values?: Item, key?: string, tools?: Content,
 *          draw?: (items: Item[], box: (item: Item) => HTMLElement) => Content}} list */
export const remoteList = ({ label, path, columns, empty, values = {}, key, tools, draw }) => {
  const size = 48;
  const chosen = new Set();
  const state = { offset: 0, filter: "" };
  const body = el("div");
  const order = { keys: /** @type {string[]} */ ([]), change: () => turn(0) };
  const erase = async () => {
    await api("DELETE", path, { [key ?? ""]: [...chosen] });
    turn(0);
  };
  const remove = el("button", { class: "danger", onclick: () => confirmDeletion(t("Delete {} chosen?", chosen.size), erase) }, t("Delete chosen"));
  /** @type {(item: Item) => HTMLElement} */
  const box = (item) => {
    const own = el("input", { type: "checkbox", "aria-label": t("Choose {}", item.title || item.caption || item[key ?? ""]) });
    own.addEventListener("change", () => {
      chosen[own.checked ? "add" : "delete"](item[key ?? ""]);
      remove.disabled = chosen.size === 0;
    });
    return own;
  };
  const chooseAll = () => {
    const boxes = [...body.querySelectorAll("input")];
    const wanted = boxes.some((own) => !own.checked);
    boxes.filter((own) => own.checked !== wanted).forEach((own) => own.click());
  };
  /** @type {(offset?: number) => Promise<void>} */
  const turn = (offset = state.offset) => keepingFocus(body, () => load(body, async () => {
    state.offset = offset;
    const page = await api("GET", path, { ...values, ...state, limit: size, sort: order.keys.join(",") });
    chosen.clear();
    remove.disabled = true;
    if (page.total === 0) return state.filter ? el("p", { class: "notice" }, t("Nothing has that text.")) : empty;
    const all = key && !draw ? [{ name: "choose", isFixed: true, show: box }, ...columns] : columns;
    return [table(label, all, draw ? [] : page.items, order), draw?.(page.items, box), pager(page, size, turn)].flat();
  }));
  const filter = el("input", { type: "search", "aria-label": t("Filter"), placeholder: t("Filter"), size: 14 });
  filter.addEventListener("input", () => ((state.filter = filter.value), turn(0)));
  turn();
  const choosing = key ? [el("button", { onclick: chooseAll }, t("Choose all")), remove] : [];
  return { turn, element: fill(el("section", { class: "card" }), el("div", { class: "row" }, el("h2", { class: "grow" }, label), tools, filter, choosing), body) };
};
