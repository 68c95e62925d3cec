// The public API, as the pages call it.

/** What the server sends; /openapi.json has its shapes. @typedef {Record<string, any>} Item */
/** @typedef {{total: number, offset: number, items: Item[]} & Item} Page */
/** @typedef {{path: string[], query: URLSearchParams, signal: AbortSignal}} Route */

export const session = { name: /** @type {string | null} */ (null), role: "anyone" };

/** @type {(role: string) => boolean} */
export const may = (role) => {
  const roles = ["anyone", "user", "editor", "administrator"];
  return roles.indexOf(session.role) >= roles.indexOf(role);
};

/** Without the blank values. @type {(path: string, values?: Item) => string} */
export const withQuery = (path, values = {}) => {
  const pairs = Object.entries(values).flatMap(([name, value]) => [value].flat().map((one) => [name, String(one ?? "")]));
  const query = String(new URLSearchParams(pairs.filter(([, value]) => value !== "")));
  return query ? `${path}?${query}` : path;
};

/** @type {(method: string, path: string, values: Item, signal?: AbortSignal) => Promise<Response>} */
const send = async (method, path, values, signal) => {
  const hasBody = method === "POST" || method === "PATCH";
  const body = hasBody ? { body: JSON.stringify(values), headers: { "Content-Type": "application/json" } } : {};
  const response = await fetch(`api/${hasBody ? path : withQuery(path, values)}`, { method, signal, ...body });
  if (response.status === 401) dispatchEvent(new Event("session"));
  if (!response.ok) throw new Error((await response.json().catch(() => null))?.error ?? `HTTP ${response.status}`);
  return response;
};

/** @type {(method: string, path: string, values?: Item, signal?: AbortSignal) => Promise<Page>} */
export const api = async (method, path, values = {}, signal = undefined) => (await send(method, path, values, signal)).json();

/** Calls `take` with the lines as they come. @type {(path: string, values: Item, signal: AbortSignal, take: (lines: Item[]) => void) => Promise<void>} */
export const stream = async (path, values, signal, take) => {
  const { body } = await send("POST", path, values, signal);
  const reader = /** @type {ReadableStream} */ (body).pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    const lines = (rest + part.value).split("\n");
    rest = lines.pop() ?? "";
    take(lines.map((line) => JSON.parse(line)));
  }
};

/** Shows a page, even if it is the one that is shown. @type {(path: string, values?: Item) => void} */
export const go = (path, values) => {
  const hash = `#/${withQuery(path, values)}`;
  if (location.hash === hash) dispatchEvent(new Event("hashchange"));
  location.hash = hash;
};
