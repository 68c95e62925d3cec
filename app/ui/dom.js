// The parts that pages are made of. Text is only ever added as text.
import { named, t } from "./words.js";

/** @typedef {Node | string | number | null | undefined | false} Leaf */
/** @typedef {Leaf | Leaf[]} Content */
/** @typedef {import("./api.js").Item} Item */

/** @type {<Own extends Element>(element: Own, ...content: Content[]) => Own} */
export const fill = (element, ...content) => {
  element.replaceChildren(...content.flat().flatMap((one) => (one instanceof Node ? one : one || one === 0 ? String(one) : [])));
  return element;
};

/** @type {(element: Element, attributes: Item) => void} */
const dress = (element, attributes) => {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
};

/** @type {<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, attributes?: Item, ...content: Content[]) => HTMLElementTagNameMap[Tag]} */
export const el = (tag, attributes = {}, ...content) => {
  const element = document.createElement(tag);
  dress(element, attributes);
  return fill(element, ...content);
};

/** @type {(tag: string, attributes: Item, ...content: Content[]) => SVGElement} */
export const svg = (tag, attributes, ...content) => {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  dress(element, attributes);
  return fill(element, ...content);
};

/** To another site. Anything but http and https is no link. @type {(url: unknown, ...content: Content[]) => HTMLElement} */
export const outLink = (url, ...content) =>
  /^https?:\/\//i.test(String(url)) ? el("a", { href: url, target: "_blank", rel: "noopener noreferrer" }, ...content) : el("span", {}, ...content);

/** @type {(heading: string, ...content: Content[]) => HTMLElement} */
export const card = (heading, ...content) => el("section", { class: "card" }, heading && el("h2", {}, heading), ...content);

/** @type {(state: string) => HTMLElement} */
export const badge = (state) => el("span", { class: `badge ${state}` }, named(state));

/** @type {(heading: string, ...advice: Content[]) => HTMLElement} */
export const notice = (heading, ...advice) => el("div", { class: "notice" }, el("strong", {}, heading), ...advice);

export const loading = (text = t("Loading…")) => el("p", { class: "notice loading", role: "status" }, text);

/** @type {(error: unknown) => string} */
export const wordsOf = (error) =>
  error instanceof TypeError ? t("The server does not answer. Is it still running?") : /** @type {Error} */ (error).message;

/** Shows what `make` gives, and meanwhile that it is coming. @type {(place: Element, make: () => Promise<Content>) => Promise<void>} */
export const load = async (place, make) => {
  const turn = {};
  turns.set(place, turn);
  const waiting = setTimeout(() => turns.get(place) === turn && fill(place, loading()), 250);
  const again = el("button", { onclick: () => load(place, make) }, t("Try again"));
  const content = await make().catch((error) => notice(t("That did not work"), el("p", { class: "error", role: "alert" }, wordsOf(error)), again));
  clearTimeout(waiting);
  if (turns.get(place) === turn) fill(place, content);
};
const turns = new WeakMap();

/** @type {(label: string, links: [string, string][], current: string) => HTMLElement} */
export const tabs = (label, links, current) =>
  el("nav", { class: "tabs", "aria-label": label }, links.map(([href, text]) => el("a", { href, "aria-current": href === current && "page" }, text)));

/** @type {(label: string, control: HTMLElement, isWide?: boolean) => HTMLElement} */
export const field = (label, control, isWide = false) => el("label", { class: isWide ? "field wide" : "field" }, el("span", {}, label), control);

/** @type {(attributes: Item, options: string[][], chosen?: string | null) => HTMLSelectElement} */
export const select = (attributes, options, chosen) =>
  el("select", attributes, options.map(([value, text]) => el("option", { value, selected: value === chosen }, text ?? named(value))));

/** A form that says what went wrong, or else what `submit` gives.
 * @type {(caption: string, fields: Content[], submit: (values: Record<string, string>, form: HTMLFormElement) => Promise<Content | void>) => HTMLFormElement} */
export const form = (caption, fields, submit) => {
  const button = el("button", { class: "primary" }, caption);
  const said = el("span", { role: "status" });
  const own = el("form", {}, el("div", { class: "fields" }, ...fields), el("div", { class: "row" }, button, said));
  own.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (button.classList.contains("loading")) return;
    button.classList.add("loading");
    const values = /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(own)));
    fill(said, (await submit(values, own).catch((error) => el("span", { class: "error" }, wordsOf(error)))) ?? "");
    button.classList.remove("loading");
  });
  return own;
};

/** @type {(heading: string, ...content: Content[]) => HTMLDialogElement} */
export const dialog = (heading, ...content) => {
  const close = el("button", { onclick: () => own.close() }, t("Close"));
  const own = el("dialog", { "aria-label": heading, onclose: () => own.remove() }, el("div", { class: "row" }, el("h2", { class: "grow" }, heading), close), ...content);
  document.body.append(own);
  own.showModal();
  return own;
};

/** Runs `act`, and shows it if that fails. @type {(act: () => Promise<unknown>) => Promise<unknown>} */
export const attempt = (act) => act().catch((error) => dialog(t("That did not work"), el("p", { class: "error" }, wordsOf(error))));

/** @type {(question: string, act: () => Promise<unknown>) => void} */
export const confirmDeletion = (question, act) => {
  const own = dialog(question, el("p", {}, t("This cannot be undone.")), el("button", { class: "danger", onclick: () => (own.close(), attempt(act)) }, t("Delete")));
};

/** @type {(pairs: [string, Content][]) => HTMLElement} */
export const figures = (pairs) => el("dl", { class: "figures" }, pairs.map(([name, value]) => el("div", {}, el("dt", {}, name), el("dd", {}, value))));

/** A line through `points`, with its axes' ends named. @type {(label: string, points: number[][], corners: {left: string, right: string, top: string}) => SVGElement} */
export const plot = (label, points, { left, right, top }) => {
  const [first, last, most] = [points[0][0], Math.max(...points.map(([x]) => x)), Math.max(...points.map(([, y]) => y))];
  const places = points.map(([x, y]) => [6 + (388 * (x - first)) / (last - first || 1), 110 - (88 * y) / (most || 1)]);
  const [x, y] = places[places.length - 1];
  return svg("svg", { class: "plot", viewBox: "0 0 400 130", role: "img", "aria-label": label },
    svg("path", { d: "M6 18V110H396" }), svg("polyline", { points: places.join(" ") }), svg("circle", { cx: x, cy: y, r: 3 }),
    svg("text", { x: 2, y: 12 }, top), svg("text", { x: 2, y: 126 }, left), svg("text", { x: 396, y: 126, "text-anchor": "end" }, right));
};
