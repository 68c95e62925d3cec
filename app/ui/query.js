// The unified form.
import { api, go, may, withQuery } from "./api.js";
import { card, el, field, notice, select, tabs } from "./dom.js";
import { results } from "./results.js";
import { domainName, isChinese, named, t } from "./words.js";

/** @typedef {import("./api.js").Item} Item */

/** @type {(own: Item) => string} */
const labelOf = (own) => (isChinese && own.zh) || named(own.name);

/** @type {(own: Item, query: URLSearchParams) => HTMLElement[]} */
const controlsOf = (own, query) => {
  const type = { date: "date", time: "time", number: "number", year: "number", money: "number" }[/** @type {string} */ (own.type)] ?? "text";
  /** @type {(name: string) => HTMLInputElement} */
  const input = (name) => el("input", { name, type, step: type === "number" && "any", value: query.get(name), placeholder: own.default, autocomplete: "off" });
  if (own.range) {
    const exact = query.has(own.name) ? [field(labelOf(own), input(own.name))] : [];
    return [...exact, field(t("{}, from", labelOf(own)), input(`min_${own.name}`)), field(t("{}, up to", labelOf(own)), input(`max_${own.name}`))];
  }
  /** @type {string[][]} */
  const options = own.options.map((/** @type {Item} */ option) => [option.value, isChinese ? option.zh : option.en]);
  const given = query.get(own.name);
  if (options.length > 0 && options.length <= 12 && (!given || options.some(([value]) => value === given))) {
    const unsaid = options.find(([value]) => value === own.default)?.[1] ?? t("Any");
    return [field(labelOf(own), select({ name: own.name }, [["", unsaid], ...options.filter(([value]) => value !== own.default)], given))];
  }
  const box = input(own.name);
  const labelled = field(labelOf(own), box);
  if (options.length > 0) {
    box.setAttribute("list", `options-${own.name}`);
    labelled.append(el("datalist", { id: `options-${own.name}` }, options.map(([value, text]) => el("option", { value, label: text !== value && text }))));
  }
  return [labelled];
};

/** @type {(domain: Item, query: URLSearchParams) => HTMLElement} */
const unifiedForm = (domain, query) => {
  const commonest = [...domain.fields].filter((own) => own.forms > 0).sort((a, b) => b.forms - a.forms).slice(0, 6);
  /** @type {(own: Item) => boolean} */
  const isMain = (own) => commonest.includes(own) || own.name in domain.example || ["", "min_", "max_"].some((end) => query.has(end + own.name));
  /** @type {(wanted: boolean) => HTMLElement} */
  const grid = (wanted) => el("div", { class: "fields" }, domain.fields.filter((/** @type {Item} */ own) => isMain(own) === wanted).flatMap((/** @type {Item} */ own) => controlsOf(own, query)));
  const said = el("span", { class: "error", role: "status" });
  const example = Object.keys(domain.example).length > 0 && el("a", { href: `#/${withQuery(`query/${domain.name}`, domain.example)}` }, t("Try an example"));
  const own = el("form", {}, grid(true), el("details", {}, el("summary", {}, t("More conditions")), grid(false)),
    el("div", { class: "row" }, el("button", { class: "primary" }, t("Ask the sources")), el("button", { name: "_stored", value: "true" }, t("Look in the store")), example, said));
  own.addEventListener("submit", (event) => {
    event.preventDefault();
    const values = Object.fromEntries(new FormData(own, event.submitter));
    if (Object.values(values).some((value) => value !== "")) go(`query/${domain.name}`, values);
    else said.textContent = t("Fill in at least one field.");
  });
  return own;
};

/** @type {(route: import("./api.js").Route) => Promise<import("./dom.js").Content>} */
export const queryPage = async ({ path, query, signal }) => {
  const domains = (await api("GET", "domains")).items.filter((own) => own.sources > 0);
  const heading = el("h1", {}, t("Query"));
  if (domains.length === 0) {
    const next = may("administrator") ? el("a", { href: "#/jobs" }, t("Start a discovery to find some.")) : t("An administrator can start a discovery.");
    return [heading, card("", notice(t("There are no sources yet"), next))];
  }
  const domain = await api("GET", `domains/${encodeURIComponent(path[1] ?? domains[0].name)}`);
  const labels = new Map(domain.fields.map((/** @type {Item} */ own) => [own.field, labelOf(own)]));
  return [heading, tabs(t("Domains"), domains.map((own) => [`#/query/${own.name}`, `${domainName(own.name)} · ${own.sources}`]), `#/query/${domain.name}`),
    card("", unifiedForm(domain, query)), [...query].length > 0 && results(domain, (name) => labels.get(name) ?? named(name), Object.fromEntries(query), signal)];
};
