// Signing in, one's own account, and the users.
import { api, session } from "./api.js";
import { attempt, card, confirmDeletion, dialog, el, field, form, notice, select } from "./dom.js";
import { remoteList } from "./table.js";
import { named, t } from "./words.js";

/** @typedef {import("./dom.js").Content} Content */

const roles = [["user"], ["editor"], ["administrator"]];
const sessionChanged = () => void dispatchEvent(new Event("session"));
const nameField = (autocomplete = "off") => field(t("Name"), el("input", { name: "name", required: true, autocomplete }), autocomplete !== "off");
const newPassword = () => field(t("New password"), el("input", { name: "password", type: "password", required: true, minlength: 10, autocomplete: "new-password" }));

/** @type {(name: string) => HTMLElement} */
const oldPassword = (name) => field(t("Password"), el("input", { name, type: "password", required: true, autocomplete: "current-password" }), name === "password");

export const signInPage = async () =>
  el("div", { class: "card narrow" }, el("h1", {}, t("Sign in")),
    form(t("Sign in"), [nameField("username"), oldPassword("password")], (values) => api("POST", "session", values).then(sessionChanged)));

export const accountPage = async () => {
  if (!session.name) return [el("h1", {}, t("Account")), card("", notice(t("There are no users yet"), el("a", { href: "#/admin/users" }, t("Add an administrator to require signing in."))))];
  /** @type {(id: number) => HTMLElement} */
  const revoke = (id) => el("button", { class: "danger", onclick: () => confirmDeletion(t("Revoke this token?"), () => api("DELETE", `tokens/${id}`).then(() => tokens.turn())) }, t("Revoke"));
  const tokens = remoteList({
    label: t("API tokens"), path: "tokens", empty: notice(t("There are none yet"), t("A token lets a program do what you may.")),
    columns: [{ name: "label" }, { name: "created_at" }, { name: "actions", isFixed: true, show: ({ id }) => revoke(id) }],
  });
  const making = form(t("Make a token"), [field(t("What it is for"), el("input", { name: "label", required: true }))], async (values) => {
    const { token } = await api("POST", "tokens", values);
    tokens.turn();
    return [t("Copy it now; it is not shown again."), " ", el("code", {}, token)];
  });
  const changing = form(t("Change the password"), [oldPassword("old_password"), newPassword()], async (values, own) => (await api("POST", "password", values), own.reset(), t("Saved.")));
  const leave = el("button", { onclick: () => attempt(() => api("DELETE", "session").then(sessionChanged)) }, t("Sign out"));
  return [el("h1", {}, `${session.name} · ${named(session.role)}`),
    el("div", { class: "halves" }, el("div", {}, tokens.element, card("", making, el("p", {}, el("a", { href: "openapi.json" }, t("The API's description"))))), el("div", {}, card("", changing), leave))];
};

/** @type {() => Promise<Content>} */
export const usersPart = async () => {
  /** @type {(name: string) => string} */
  const pathOf = (name) => `users/${encodeURIComponent(name)}`;
  /** @type {(user: import("./api.js").Item) => Content} */
  const roleOf = ({ name, role }) => {
    const change = () => attempt(() => api("PATCH", pathOf(name), { role: own.value })).then(() => (name === session.name ? sessionChanged() : users.turn()));
    const own = select({ "aria-label": t("Role of {}", name), "data-focus": name, onchange: change }, roles, role);
    return own;
  };
  /** @type {(user: import("./api.js").Item) => Content} */
  const actions = ({ name }) => el("div", { class: "row" },
    el("button", { onclick: () => dialog(name, form(t("Save"), [newPassword()], (values) => api("PATCH", pathOf(name), values).then(() => t("Saved.")))) }, t("New password")),
    el("button", { class: "danger", onclick: () => confirmDeletion(t("Delete {}?", name), () => api("DELETE", pathOf(name)).then(() => users.turn())) }, t("Delete")));
  const users = remoteList({
    label: t("Users"), path: "users", empty: notice(t("There are no users yet"), t("Anyone on this machine may do anything, until you add an administrator.")),
    columns: [{ name: "name" }, { name: "role", show: roleOf }, { name: "created_at" }, { name: "actions", isFixed: true, show: actions }],
  });
  const adding = form(t("Add"), [nameField(), newPassword(), field(t("Role"), select({ name: "role" }, session.name ? roles : roles.slice(2)))], async (values, own) => {
    await api("POST", "users", values);
    if (!session.name) return api("POST", "session", { name: values.name, password: values.password }).then(sessionChanged);
    own.reset();
    users.turn();
  });
  return [users.element, card(t("Add a user"), adding, el("p", { class: "soft" }, t("Users search and query. Editors also correct and delete data. Administrators also run jobs and manage users.")))];
};
