import { pathToFileURL } from "node:url";
import { findOnPath } from "@tof/adapter-kit";
import { callRows } from "@tof/testkit";
import { sandbox } from "@tof/testkit/vitest";
import { chromium } from "playwright-core";
import { afterAll, expect, it } from "vitest";
import { ADAPTER_NAMES } from "../src/adapters.ts";

const HOSTILE = `</pre></td><script>document.title='ran'</script><img src=missing.png onerror="document.title='ran'">&amp;`;
const OUTPUT = `${HOSTILE}\n\x1b]0;title\x07\u202e\n${"waiting for the database\n".repeat(40)}error: gave up\n`;

const executablePath = ["chromium", "chromium-browser", "google-chrome"]
  .map((name) => findOnPath(name, process.env))
  .find(Boolean);
if (!executablePath) throw new Error("These tests need Chromium on PATH.");
const browser = await chromium.launch({ executablePath });
afterAll(() => browser.close());

/** Opens a page, and checks what holds for every one. */
async function open(path) {
  const page = await browser.newPage({ viewport: { width: 420, height: 800 } });
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(path).href);
  expect(requests).toHaveLength(1);
  expect(await page.locator("script, img, link, iframe, [onerror], [src], [href]").count()).toBe(0);
  expect(await page.title()).not.toBe("ran");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(420);
  const brightness = async (colorScheme) => {
    await page.emulateMedia({ colorScheme });
    return page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]));
  };
  expect([(await brightness("light")) > 200, (await brightness("dark")) < 50]).toEqual([true, true]);
  return page;
}

it("shows an inspected output as text, with what is dropped dimmed and its reason", async () => {
  const box = sandbox();
  const options = [box.write("<b>out", OUTPUT), "--command", `./run '${HOSTILE.replaceAll("'", "")}'`];
  box.tof(["inspect", ...options, "--html", box.path("page.html")]);
  const page = await open(box.path("page.html"));
  expect(await page.locator(".kept .text").first().textContent()).toBe(HOSTILE);
  expect(await page.locator(".gone").count()).toBe(39);
  expect(await page.locator(".gone .why").first().textContent()).toBe("repeats · repeat-lines");
  const colourOf = (selector) =>
    page
      .locator(selector)
      .first()
      .evaluate((node) => getComputedStyle(node).color);
  expect(await colourOf(".gone del")).not.toBe(await colourOf(".kept .text"));
  for (const text of [box.read("page.html"), box.tof(["inspect", ...options]).stdout])
    expect(text).not.toMatch(/[\x1b\x07\u202e]/);
});

it.runIf(ADAPTER_NAMES.includes("claude"))("shows discover's findings with charts, and its empty state", async () => {
  const box = sandbox();
  box.tof(["discover", "--html", box.path("empty.html")]);
  expect(await (await open(box.path("empty.html"))).locator("h2").textContent()).toBe("Nothing to replay");

  box.write(".claude/projects/p/1.jsonl", callRows("a", "./wait", OUTPUT) + callRows("b", HOSTILE, HOSTILE));
  box.write(`.claude/projects/p/<img src=x>.jsonl.gz`, "not gzip");
  box.tof(["discover", "--html", box.path("page.html")]);
  const page = await open(box.path("page.html"));
  expect(await page.locator(".figure.chosen b").textContent()).toMatch(/^[5-9]\d\.\d%$/);
  expect(await page.locator("main").textContent()).toContain("<img src=x>.jsonl.gz");
});

it.runIf(ADAPTER_NAMES.includes("claude"))("charts a context, and names no command unless asked", async () => {
  const box = sandbox();
  const more = (turn) => ({ inputTokens: 20_000 + 4000 * turn, cwd: "/home/someone/shop" });
  const rows = [0, 1, 2, 3].map((turn) => callRows(`c${turn}`, "./wait --token=secret", OUTPUT.repeat(9), more(turn)));
  box.write(".claude/projects/p/1.jsonl", rows.join(""));
  box.tof(["discover", "--html", box.path("page.html")]);
  expect(box.read("page.html")).not.toMatch(new RegExp(`secret|database|someone|${box.root}`));
  const page = await open(box.path("page.html"));
  const bands = await page
    .locator(".chart polygon")
    .evaluateAll((all) =>
      all.map((band) => ({ name: band.classList[0], fill: getComputedStyle(band).fill, top: band.getBBox().y })),
    );
  expect(bands.map(({ name }) => name)).toEqual(["saved", "fixed", "messages", "calls", "results"]);
  expect(new Set(bands.map(({ fill }) => fill)).size).toBe(5);
  expect(bands[0].top).toBeLessThan(bands[4].top);
  expect((await page.locator(".chart svg").boundingBox()).width).toBeGreaterThan(280);

  box.tof(["discover", "--commands", "--html", box.path("page.html")]);
  expect(box.read("page.html")).toContain("./wait --token=secret");
});

it("shows savings by week, kind and profile, with names as text, and its empty state", async () => {
  const box = sandbox();
  box.tof(["stats", "--html", box.path("empty.html")]);
  expect(await (await open(box.path("empty.html"))).locator("h2").textContent()).toBe("Nothing yet");

  const line = (day, kind, name, bytesOut) => {
    const about = { version: 1, time: `2026-03-0${day}T12:00:00.000Z`, runtime: "agent", outcome: "replaced", kind };
    return JSON.stringify({
      ...about,
      profiles: [{ name, version: 1 }],
      bytesIn: 1000,
      bytesOut,
      linesIn: 9,
      linesOut: 3,
    });
  };
  box.write(
    ".local/state/tof/metrics/metrics.jsonl",
    `${line(1, "read", "references", 800)}\n${line(2, "shell", HOSTILE, 600)}`,
  );
  box.tof(["stats", "--html", box.path("page.html")]);
  const page = await open(box.path("page.html"));
  const section = (heading) => page.locator("section", { has: page.getByRole("heading", { name: heading }) });
  const labels = (heading) => section(heading).locator("td.label").allTextContents();
  expect(await page.locator(".figure.chosen b").textContent()).toBe("30.0%");
  expect(await Promise.all(["By week", "By kind", "By profile"].map(labels))).toEqual([
    ["2026-03-02", "2026-02-23"],
    ["read", "shell"],
    [HOSTILE, "references"],
  ]);
  await page.setViewportSize({ width: 1000, height: 800 });
  const bars = await section("By week")
    .locator(".track div")
    .evaluateAll((all) => all.map((bar) => (bar.offsetWidth / bar.parentElement.offsetWidth).toFixed(2)));
  expect(bars).toEqual(["0.40", "0.20"]);
});
