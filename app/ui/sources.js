// The sources: their list, their matrix, and each one's page.
import { api, go, may } from "./api.js";
import { attempt, badge, card, confirmDeletion, el, field, figures, form, load, notice, outLink, select, tabs } from "./dom.js";
import { remoteList, table } from "./table.js";
import { domainName, hostOf, named, t, when } from "./words.js";

/** @typedef {import("./api.js").Item} Item */
/** @typedef {import("./dom.js").Content} Content */

/** @type {(source: Item) => string} */
const coverageOf = ({ shown, claimed }) => (claimed > 0 ? t("{} of {} claimed", shown, claimed) : "");

/** @type {(domain: Item) => HTMLElement} */
const matrix = (domain) => {
  /** @type {import("./table.js").Column[]} */
  const columns = domain.attributes.map((/** @type {Item} */ { name, members }) => ({
    name, show: (/** @type {Item} */ { id }) => {
      const own = members.find((/** @type {Item} */ member) => member.source === id);
      return own && [own.label || "✓", " ", el("small", {}, own.corrected ? t("yours") : own.confidence.toFixed(2))];
    },
  }));
  const label = t("Attributes by source");
  return card(label, table(label, [{ name: "source", show: ({ id, url }) => el("a", { href: `#/sources/${id}` }, hostOf(url)) }, ...columns], domain.sources));
};

/** @type {(chosen: string) => Promise<Content>} */
const listPage = async (chosen) => {
  const domains = (await api("GET", "domains")).items.filter((own) => own.sources > 0 || own.name === chosen);
  const { element } = remoteList({
    label: t("Sources"), path: "sources", values: { domain: chosen },
    empty: notice(t("There are no sources yet"), el("a", { href: "#/jobs" }, t("Start a discovery to find some."))),
    columns: [{ name: "url", label: t("Source"), show: ({ id, url }) => el("a", { href: `#/sources/${id}` }, url.replace(/^https?:\/\//, "")) },
      { name: "domain", show: ({ domain }) => domainName(domain) }, { name: "status", show: ({ status }) => badge(status) },
      { name: "outcome", show: ({ outcome }) => outcome && badge(outcome) }, { name: "claimed", label: t("Coverage"), show: coverageOf },
      { name: "records", isNumber: true }, { name: "answered_at" }],
  });
  /** @type {[string, string][]} */
  const links = domains.map(({ name }) => [`#/sources?domain=${name}`, domainName(name)]);
  const shown = chosen || domains[0]?.name;
  return [el("h1", {}, t("Sources")), tabs(t("Domains"), [["#/sources?domain=", t("All")], ...links], `#/sources?domain=${chosen}`), element,
    shown && matrix(await api("GET", `domains/${encodeURIComponent(shown)}`))];
};

/** @type {(source: Item, domain: Item | null) => HTMLElement} */
const mappingTable = (source, domain) => {
  if (source.status !== "enabled") return card(t("Mapping"), el("p", { class: "soft" }, t("Enable the source to see its mapping.")));
  const said = el("p", { role: "status", class: "soft" });
  /** @type {(mapping: Item) => Content} */
  const fieldOf = ({ attribute, choice, field: own, label, control }) => {
    if (!domain || !may("editor")) return own ? named(own) : t("None");
    const fields = new Set([...domain.fields.map((/** @type {Item} */ one) => one.field), own].filter(Boolean));
    const box = select({ "aria-label": t("Field of {}", choice || label || control) }, [["none"], ["auto", t("As trawl finds")], ...[...fields].map((name) => [name])], own || "none");
    box.addEventListener("change", () => attempt(async () => {
      await api("POST", `sources/${source.id}/mappings`, { attribute, choice, field: box.value });
      said.textContent = t("Saved.");
    }));
    return box;
  };
  return card(t("Mapping"), table(t("Mapping"), [{ name: "label", show: ({ label, choice, control }) => [label || control, choice && ` → ${choice}`] }, { name: "type", show: ({ type }) => named(type) },
    { name: "field", show: fieldOf }, { name: "confidence", isNumber: true, show: (own) => (own.corrected ? t("yours") : own.field && own.confidence.toFixed(2)) }], source.mappings), said);
};

/** @type {(source: Item, domains: Item[]) => HTMLElement} */
const corrections = (source, domains) => {
  const kinds = ["search", "login", "registration", "recovery", "contact", "newsletter", "order", "other"];
  // A source that is not in use may have been corrected to any kind, so none is taken as given.
  const was = { status: source.status, domain: source.domain, verdict: source.status === "enabled" ? "search" : "" };
  /** @type {(names: string[], own: string, text: string) => string[][]} */
  const including = (names, own, text) => [...(names.includes(own) ? [] : [[own, text]]), ...names.map((name) => [name])];
  const own = form(t("Save"), [
    field(t("Status"), select({ name: "status" }, including(["enabled", "disabled"], source.status, named(source.status)), source.status)),
    field(t("Domain"), select({ name: "domain" }, including(domains.map(({ name }) => name), source.domain, domainName(source.domain)), source.domain)),
    field(t("The form is for"), select({ name: "verdict" }, including(kinds, was.verdict, t("As it was last judged")), was.verdict))],
  async (values) => {
    const changes = Object.entries(values).filter(([name, value]) => value !== /** @type {Item} */ (was)[name]);
    go(`sources/${(await api("PATCH", `sources/${source.id}`, Object.fromEntries(changes))).id}`);
  });
  const erase = async () => (await api("DELETE", `sources/${source.id}`), go("sources"));
  own.lastElementChild?.append(el("button", { type: "button", class: "danger", onclick: () => confirmDeletion(t("Delete this source and its records?"), erase) }, t("Delete")));
  return card(t("Correct it"), own);
};

/** @type {(id: number) => Promise<Content>} */
const sourcePage = async (id) => {
  const source = await api("GET", `sources/${id}`);
  const domains = (await api("GET", "domains")).items.filter((own) => own.kind === "domain");
  const domain = source.status === "enabled" && domains.some(({ name }) => name === source.domain) ? await api("GET", `domains/${source.domain}`) : null;
  const health = (await api("GET", "sources", { domain: source.domain, filter: source.url })).items.find((own) => own.id === id) ?? {};
  const picture = el("div");
  load(picture, async () => {
    const problem = !source.has_picture && (await api("POST", `sources/${id}/picture`)).problem;
    return problem ? notice(t("There is no picture"), problem) : el("img", { class: "picture", src: `api/sources/${id}/picture`, alt: t("Its page, with each attribute boxed") });
  });
  const state = card(t("Health"), figures([[t("Status"), badge(source.status)], [t("Outcome"), health.outcome ? badge(health.outcome) : "–"], [t("Records"), health.records],
    [t("Coverage"), health.claimed > 0 ? `${Math.floor((100 * health.shown) / health.claimed)}%` : "–"]]),
  el("p", { class: "soft" }, [health.detail, coverageOf(health), when(health.answered_at)].filter(Boolean).join(" · ") || t("It has not been asked yet.")), el("p", {}, outLink(source.url, source.url)));
  return [el("h1", {}, `${hostOf(source.url)} · ${domainName(source.domain)}`),
    el("div", { class: "halves" }, el("div", {}, card(t("Its form"), picture), state), el("div", {}, mappingTable(source, domain), may("editor") && corrections(source, domains)))];
};

/** @type {(route: import("./api.js").Route) => Promise<Content>} */
export const sourcesPage = ({ path, query }) => (/^\d+$/.test(path[1] ?? "") ? sourcePage(Number(path[1])) : listPage(path[1] ?? query.get("domain") ?? ""));
