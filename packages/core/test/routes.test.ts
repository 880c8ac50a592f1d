/** A file is a file by any route. Each text here is shortened as a program's own output, so only its route saves it. */
import { describe, expect, it } from "vitest";
import { judge, shown, times } from "./support.ts";

const JSON_TEXT = `${JSON.stringify(
  Array.from({ length: 30 }, (_, id) => ({ id, stock: { shelf: id, store: id } })),
  null,
  4,
)}\n`;
const PLAIN = times(80, "the same line of the file");
const PATHS = times(40, (n) => `assets/catalogue/photos/part-${n}.jpg`);

const isWhole = (text, given) => shown(text, { level: "aggressive", ...given }) === text;
const mcp = (name, input) => ({ tool: "mcp", name, input, command: "", exitCode: null });
const web = (url) => ({ tool: "web", name: "webfetch", input: { url }, command: "", exitCode: null });

const FILE_URLS = [
  "https://raw.githubusercontent.com/acme/depot/main/LICENSE",
  "https://gitlab.example/acme/depot/-/raw/main/Makefile",
  "https://gitlab.example/api/v4/projects/7/repository/files/a/raw?ref=main",
  "https://github.com/acme/depot/blob/main/Makefile?raw=true",
  "https://depot.example/config.json?token=abc",
  "https://depot.example/docs/SETTINGS.MD#top",
  "localhost:3000/data/stock.tsv",
  "file:///srv/depot/notes",
];

describe.each([
  ["JSON", JSON_TEXT],
  ["plain text", PLAIN],
])("%s", (_, text) => {
  it.each(FILE_URLS)("stays whole from %s, whatever fetched it", (url) => {
    const fetchers = ["curl -s", "wget -qO-", "http"].map((fetcher) => ({ command: `${fetcher} '${url}'` }));
    for (const call of [web(url), mcp("mcp__fetch__fetch", { url }), ...fetchers])
      expect(isWhole(text, call)).toBe(true);
  });

  it.each([
    mcp("mcp__filesystem__read_text_file", {}),
    mcp("github_get_file_contents", undefined),
    mcp("mcp__ide__getFileText", {}),
    mcp("mcp__drive__open", { path: "stock" }),
  ])("stays whole from the MCP tool $name", (call) => expect(isWhole(text, call)).toBe(true));

  it.each([
    web("https://api.depot.example/v2.1/stock?as=a.json"),
    mcp("mcp__profiles__list_threads", {}),
    { command: "curl -s https://api.depot.example/stock" },
  ])("is shortened as an API's answer: %j", (call) => expect(isWhole(text, call)).toBe(false));
});

it.each([
  ["with a header", `image,sku\n${times(80, "photos/anvil.jpg,HW 100 large")}`],
  ["without one", times(80, "0,0,0")],
  ["with quoted commas", times(80, '7,"Anvil, large",0')],
  ["with semicolons", `Größe;Anzahl\n${times(80, "1,5;0")}`],
  ["with tabs and CRLF", `sku\tstock\r\n${times(80, "HW-100\t0\r")}`],
  ["of log records", `time,level\n${times(40, (n) => `2026-03-09 12:00:${10 + n},INFO`)}`],
])("knows a table %s by its rows", (_, text) => expect(isWhole(text, { command: "./export" })).toBe(true));

it("takes no sentence or log for rows", () => {
  for (const line of ["copied 1,200 files", "2026-03-09 12:00:01,123 up", "waiting, waiting, waiting"])
    expect(judge(times(80, line)).kind).toBe("filtered");
});

it("believes that a script prints the data file that it is given, unless it prints a log", () => {
  expect(isWhole(PATHS, { command: "./list" })).toBe(false);
  for (const command of ["python3 scripts/show.py photos.csv", "node peek.js photos.txt | head -50", "./view a.tsv"])
    expect(isWhole(PATHS, { command })).toBe(true);
  expect(isWhole(times(80, "INFO waiting for the database"), { command: "python3 load.py stock.csv" })).toBe(false);
});
