// The interface's words. English is the key.
import { chinese } from "./chinese.js";

export const isChinese = (localStorage.getItem("language") ?? navigator.language).startsWith("zh");
export const locale = isChinese ? "zh-CN" : "en";

/** Each `{}` takes the next value. @type {(text: string, ...values: (string | number)[]) => string} */
export const t = (text, ...values) =>
  (isChinese && Object.hasOwn(chinese, text) ? chinese[text] : text).replaceAll("{}", () => values.shift()?.toLocaleString(locale) ?? "");

/** For people, of a name such as `depart_date`. @type {(name: string) => string} */
export const named = (name) =>
  t(/^(isbn|url|id|vin)$/.test(name) ? name.toUpperCase() : name.charAt(0).toUpperCase() + name.slice(1).replace(/[_-]/g, " "));

/** "Jobs" are ours, and `jobs` are people's. @type {(name: string) => string} */
export const domainName = (name) => (name.includes("://") ? t("No pack") : name === "jobs" && isChinese ? "招聘" : named(name));

/** @type {(time: string | number | null) => string} */
export const when = (time) => (time ? new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" }) : "");

/** @type {(amount: number | undefined, currency?: string | null) => string} */
export const money = (amount, currency) =>
  amount?.toLocaleString(locale, /^[A-Z]{3}$/.test(currency ?? "") ? { style: "currency", currency: currency ?? "" } : {}) ?? "";

/** @type {(url: string) => string} */
export const hostOf = (url) => url.replace(/^https?:\/\/(www\.)?|(:\d+)?\/.*$/g, "");
