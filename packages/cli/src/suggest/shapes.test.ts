import { expect, it } from "vitest";
import { namedRules } from "./names.ts";
import { Shapes } from "./shapes.ts";

const NAMES = ["core", "api", "web", "docs", "tools"];
const wordOf = (n) => n.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit]);

function shapesOf(...makers) {
  const shapes = new Shapes();
  for (let at = 0; at < 200; at++) for (const make of makers) shapes.add("forge", make(at));
  return shapes.ranked();
}

it.each([
  [(at) => `[forge] cache hit src/${at}.ts`, "[forge] cache hit *"],
  [(at) => `[forge] cache hit ${wordOf(at)}`, "[forge] cache hit *"],
  [(at) => `[forge] cache hit ${NAMES[at % 5]} (${at}ms)`, "[forge] cache hit *"],
  [(at) => `12:00:${at}  worker ${String(at).padEnd(4)} is idle`, "* worker * is idle"],
  [() => "  nothing to be done", "  nothing to be done"],
  [(at) => `nothing to be done${at % 2 ? " here" : ""}`, "nothing to be done*"],
  [(at) => `matching a*b in ${at}`, "matching * in *"],
])("finds the shape of lines (%#)", (make, pattern) => {
  expect(shapesOf(make).map((shape) => shape.pattern)).toEqual([pattern]);
});

it("keeps messages that begin alike apart, the costliest first, each with its own samples", () => {
  const shapes = shapesOf(
    (at) => `[forge] cache hit ${at}`,
    (at) => `[forge] cache miss ${at}`,
  );
  expect(namedRules(shapes).map(({ rule, samples }) => [rule.name, ...rule.omit, samples[2]])).toEqual([
    ["forge-cache-miss", "[forge] cache miss *", "[forge] cache miss 2"],
    ["forge-cache-hit", "[forge] cache hit *", "[forge] cache hit 2"],
  ]);
});

it("proposes nothing for lines that share no words", () => {
  expect(shapesOf((at) => `src/${at}.ts ${at}`, wordOf)).toEqual([]);
});

it("still finds a shape among more distinct lines than it can hold", () => {
  const shapes = new Shapes();
  for (let at = 0; at < 60_000; at++) {
    shapes.add("forge", at % 100 ? `${wordOf(at)} and so on` : `[forge] cache hit ${at}`);
  }
  expect(shapes.ranked().map(({ pattern }) => pattern)).toEqual(["[forge] cache hit *"]);
});
