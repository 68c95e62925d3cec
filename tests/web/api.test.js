import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { Validator } from "@seriousme/openapi-schema-validator";
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { get } from "node:http";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { makeFixture, onLoopback, password, program, roles } from "./fixture.js";

let fixture, origin;
const tokens = {};

const call = (role, method, path, body, headers = {}) =>
  fetch(origin + path, { method, body: body && JSON.stringify(body), headers: { "Content-Type": "application/json", Authorization: `Bearer ${tokens[role]}`, ...headers } });
const json = async (...request) => (await call(...request)).json();

before(async () => {
  fixture = await makeFixture();
  await assert.rejects(fixture.trawl(["serve", "--port", "0", "--bind", "0.0.0.0"]), /no administrator/);
  await fixture.addUsers();
  for (const role of roles) tokens[role] = (await fixture.trawl(["users", "token", role])).trim();
  origin = await fixture.serve();
});
after(() => fixture.close());

test("the OpenAPI document is valid, and types each domain's fields", async () => {
  const document = await json("anyone", "GET", "/openapi.json");
  assert.deepEqual(await new Validator().validate(document), { valid: true });
  const { properties } = document.paths["/api/domains/airfares/query"].post.requestBody.content["application/json"].schema;
  assert.deepEqual([properties.depart_date.format, properties.max_price.type], ["date", "number"]);
});

test("each route takes just the roles that it should", async () => {
  const least = {
    anyone: /^(get_session|sign_in|sign_out)$/,
    user: /^(change_password|\w+_tokens?|list_(domains|sources|jobs)|describe_domain|(query|stored|download)_\w+|get_(source|picture|job|thumbnail)|draw_picture|search|top_keywords)$/,
    editor: /^(change_source|map_attribute|delete_(source|pages|images|keywords|keyword_sets)|get_counts|list_(pages|images|image_categories|keywords|keyword_sets|catalog)|save_keyword_set)$/,
    administrator: /^(list_users|(add|change|delete)_user|steer_job|discover|harvest|crawl|build_catalog)$/,
  };
  const { paths } = await json("anyone", "GET", "/openapi.json");
  for (const [path, methods] of Object.entries(paths)) {
    for (const [method, { operationId }] of Object.entries(methods)) {
      const needed = Object.values(least).findIndex((names) => names.test(operationId));
      assert.notEqual(needed, -1, operationId);
      // The parameter is refused only after the caller is let in, so nothing is done.
      for (const [rank, role] of Object.keys(least).entries()) {
        const { status } = await call(role, method.toUpperCase(), `${path.replace(/{.*}/, "1")}?no_such=1`);
        assert.equal(status, rank >= needed ? 400 : rank === 0 ? 401 : 403, `${role}: ${method} ${path}`);
      }
    }
  }
});

test("other sites' pages and names are refused, and logins are throttled", async () => {
  assert.equal((await call("user", "GET", "/api/domains", undefined, { Origin: "http://other.example" })).status, 403);
  assert.equal((await call("user", "POST", "/api/tokens", { label: "x" }, { "Content-Type": "text/plain" })).status, 415);
  assert.equal(await new Promise((resolve) => get(origin, { headers: { Host: "other.example" } }, (reply) => resolve(reply.resume().statusCode))), 421);
  assert.match((await fetch(origin)).headers.get("Content-Security-Policy"), /^default-src 'none'/);
  const statuses = [];
  for (const guess of ["1", "2", "3", "4", "5", password]) statuses.push((await call("anyone", "POST", "/api/session", { name: "editor", password: guess })).status);
  assert.deepEqual(statuses, [403, 403, 403, 403, 403, 429]);
  assert.match((await json("administrator", "PATCH", "/api/users/administrator", { role: "user" })).error, /has to be an administrator/);
  assert.match((await json("administrator", "POST", "/api/crawls", { seeds: ["/etc/hostname"] })).error, /no http or https URL/);
});

test("a query streams, and the store pages and downloads what it got", async () => {
  const lines = (await (await call("user", "POST", "/api/domains/books/query", { author: "Austen", max_price: 20 })).text()).trim().split("\n").map((line) => JSON.parse(line));
  assert.deepEqual([...new Set(lines.map(({ type }) => type))].sort(), ["end", "offer", "record", "source"]);
  assert.equal(lines.filter(({ type }) => type === "record").length, 5);
  const page = await json("user", "GET", "/api/domains/books/records?author=austen&_sort=-price&_limit=2&_offset=1");
  assert.deepEqual([page.total, page.items.map(({ fields }) => fields.price)], [10, [31.5, 28.5]]);
  assert.equal((await (await call("user", "GET", "/api/domains/books/records.csv?author=Austen&max_price=20&_last=true")).text()).trim().split("\n").length, 6);
  assert.match((await json("user", "POST", "/api/domains/books/query", { autor: "x" })).error, /did you mean "author"/);
});

test("the MCP SDK's client lists and calls the tools", async () => {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StdioClientTransport({ command: program, args: ["mcp", ...onLoopback], cwd: fixture.folder }));
  try {
    const names = (await client.listTools()).tools.map(({ name }) => name);
    assert.ok(["discover", "query_books", "search"].every((name) => names.includes(name)) && !names.includes("add_user"));
    const use = async (name, values) => (await client.callTool({ name, arguments: values })).structuredContent;
    assert.equal((await use("query_books", { author: "Lind" })).records.length, 20);
    assert.equal((await use("search", { q: "aircraft" })).total, 2);
    assert.equal((await client.callTool({ name: "search", arguments: {} })).isError, true);
    const { id } = await use("discover", { domain: "books", seeds: [fixture.url("large")] });
    while ((await use("get_job", { id })).state === "running") await sleep(100);
    assert.equal((await use("list_sources", { domain: "books" })).total, 3);
  } finally {
    await client.close();
  }
});

test("a job that has ended cannot be steered", async () => {
  assert.equal((await call("administrator", "PATCH", "/api/jobs/1", { wish: "pause" })).status, 409);
});

test("100 connections that query the store during a harvest get no error", async () => {
  const { id } = await json("administrator", "POST", "/api/harvests", { domain: "books" });
  const { stdout } = await promisify(execFile)("wrk", ["-c100", "-t1", "-d3s", "--timeout", "30s", "-H", `Authorization: Bearer ${tokens.user}`, `${origin}/api/domains/books/records?title=emma`]);
  assert.equal((await json("user", "GET", `/api/jobs/${id}`)).state, "running");
  assert.match(stdout, /[1-9]\d* requests in/);
  assert.doesNotMatch(stdout, /errors|Non-2xx/);
});
