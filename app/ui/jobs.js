// Starting, watching and steering jobs.
import { api, may } from "./api.js";
import { attempt, badge, card, el, field, figures, fill, form, notice, plot, select, tabs, wordsOf } from "./dom.js";
import { pager } from "./table.js";
import { domainName, named, t, when } from "./words.js";

/** @typedef {import("./api.js").Item} Item */

const pageSize = 10;

/** @type {(kind: string, domains: Item[], started: () => void) => HTMLElement} */
const starter = (kind, domains, started) => {
  /** @type {(label: string, fits: (domain: Item) => boolean, blank: string[][]) => HTMLElement} */
  const domain = (label, fits, blank) => field(label, select({ name: "domain" }, [...blank, ...domains.filter(fits).map(({ name }) => [name, domainName(name)])]));
  /** @type {(label: string, name: string) => HTMLElement} */
  const most = (label, name) => field(label, el("input", { name, type: "number", min: 1 }));
  const seeds = field(t("Sites to start from, one to a line. Without any, the search engines are asked."), el("textarea", { name: "seeds", rows: 2 }), true);
  /** @type {Record<string, HTMLElement[]>} */
  const fields = {
    discoveries: [domain(t("Domain"), (own) => own.kind === "domain", []), most(t("Most pages"), "max_pages")],
    harvests: [domain(t("Domain"), (own) => own.sources > 0, [["", t("None")]]), field(t("Or one form's URL"), el("input", { name: "url", inputmode: "url" })), most(t("Most requests"), "max_requests")],
    crawls: [domain(t("Topic"), () => true, [["", t("None")]]), field(t("Or keywords"), el("input", { name: "keywords" })), most(t("Most pages"), "max_pages")],
  };
  return form(t("Start"), [fields[kind], kind !== "harvests" && seeds], async (values) => {
    const job = await api("POST", kind, { ...values, domain: values.url ? "" : values.domain, seeds: values.seeds?.split(/\s+/) });
    started();
    return t("Job {} has started.", String(job.id));
  });
};

/** Its controls stay as it is updated, so that they keep the keyboard. @type {(id: number, changed: () => void) => {element: HTMLElement, update: (job: Item) => void}} */
const jobCard = (id, changed) => {
  /** @type {(values: Item) => Promise<unknown>} */
  const steer = (values) => attempt(() => api("PATCH", `jobs/${id}`, values)).then(changed);
  let isPaused = false;
  const [heading, state, body] = [el("h2"), el("span", { class: "grow" }), el("div", { class: "halves" })];
  const pause = el("button", { onclick: () => steer({ wish: isPaused ? "run" : "pause" }) });
  const workers = el("input", { type: "number", min: 1, max: 500, onchange: () => steer({ workers: workers.value }) });
  const controls = el("div", { class: "row" }, el("label", { class: "row" }, t("Workers"), workers), pause, el("button", { class: "danger", onclick: () => steer({ wish: "stop" }) }, t("Stop")));
  /** @type {(job: Item) => void} */
  const update = (job) => {
    isPaused = job.state === "paused";
    const isLive = isPaused || job.state === "running";
    const found = { discover: t("Interfaces"), crawl: t("Pages") }[/** @type {string} */ (job.kind)] ?? t("Records");
    const [requests, yielded] = [job.counters.requests ?? 0, job.samples.at(-1)?.[1] ?? 0];
    const drops = Object.entries(job.counters).filter(([name]) => name.startsWith("dropped.")).map(([name, count]) => `${name.slice(8)} ${count}`);
    /** @type {[string, string | number][]} */
    const live = isLive ? [[t("Waiting"), job.queued], [t("Per second"), job.rate.toFixed(1)]] : [];
    heading.textContent = [`${id}. ${named(job.kind)}`, job.domain.includes("://") ? job.domain : domainName(job.domain)].filter(Boolean).join(" · ");
    fill(state, badge(job.state), " ", el("small", {}, when(job.started_at)));
    pause.textContent = isPaused ? t("Resume") : t("Pause");
    if (document.activeElement !== workers) workers.value = job.workers;
    controls.hidden = !isLive || !may("administrator");
    fill(body, el("div", {}, figures([[found, yielded], [t("Requests"), requests], ...live]), el("p", { class: "soft" }, job.subject),
      drops.length > 0 && el("p", { class: "soft" }, t("Dropped: {}", drops.join(", "))), job.problem && el("p", { class: "error" }, job.problem),
      job.state === "stopped" && el("p", { class: "soft" }, t("Start the same job again to go on with it."))),
    requests > 0 && plot(t("Yield against requests"), [[0, 0], ...job.samples, [requests, yielded]], { left: "0", right: t("Requests: {}", requests), top: `${found}: ${yielded}` }));
  };
  return { element: el("section", { class: "card" }, el("div", { class: "row" }, heading, state, controls), body), update };
};

/** @type {(route: import("./api.js").Route) => Promise<import("./dom.js").Content>} */
export const jobsPage = async ({ path, signal }) => {
  const [list, foot] = [el("div"), el("div")];
  const cards = new Map();
  let [offset, paged] = [0, ""];
  const refresh = async () => {
    try {
      const page = await api("GET", "jobs", { limit: pageSize, offset }, signal);
      const elements = page.items.map((job) => {
        if (!cards.has(job.id)) cards.set(job.id, jobCard(job.id, refresh));
        cards.get(job.id).update(job);
        return cards.get(job.id).element;
      });
      if (elements.length !== list.children.length || elements.some((own, place) => list.children[place] !== own)) fill(list, elements);
      if (paged === `${page.total} ${offset}`) return;
      paged = `${page.total} ${offset}`;
      fill(foot, page.total === 0 && card("", notice(t("No job has run yet"), t("A discovery finds sources, a harvest gets their records, and a crawl gets pages to search."))),
        pager(page, pageSize, (own) => ((offset = own), refresh())));
    } catch (error) {
      paged = "";
      fill(foot, el("p", { class: "error", role: "alert" }, wordsOf(error)));
    }
  };
  const timer = setInterval(() => (signal.aborted ? clearInterval(timer) : document.hidden || refresh()), 1000);
  await refresh();
  const kind = ["harvests", "crawls"].includes(path[1]) ? path[1] : "discoveries";
  const kinds = tabs(t("Kinds of job"), [["#/jobs/discoveries", t("Discover")], ["#/jobs/harvests", t("Harvest")], ["#/jobs/crawls", t("Crawl")]], `#/jobs/${kind}`);
  return [el("h1", {}, t("Jobs")), may("administrator") && card("", kinds, starter(kind, (await api("GET", "domains")).items, refresh)), list, foot];
};
