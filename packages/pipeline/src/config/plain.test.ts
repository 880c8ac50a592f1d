import fc from "fast-check";
import { expect, it } from "vitest";
import { parsePlainConfig } from "./plain.ts";
import { configFileSchema } from "./schema.ts";

it("reads what install writes", () => {
  const file = { version: 1, level: "strict", runtimes: { one: { mode: "safe" }, other: { mode: "observe" } } };
  expect(parsePlainConfig(JSON.stringify(file))).toEqual(file);
});

it("takes no file that the schema refuses or reads otherwise", () => {
  const key = fc.constantFrom("version", "mode", "level", "runtimes", "one", "profiles", "__proto__");
  const { json } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom('"safe"', '"off"', '"strict"', "1", "2", "null", "[]", '["safe"]'),
      fc
        .array(fc.tuple(key, tie("json")), { maxLength: 2 })
        .map((members) => `{${members.map(([name, value]) => `"${name}":${value}`)}}`),
    ),
  }));
  const schema = configFileSchema();
  const taken = fc.sample(json, { seed: 1, numRuns: 20_000 }).filter((text) => parsePlainConfig(text));
  expect(new Set(taken).size).toBeGreaterThan(15);
  for (const text of new Set(taken)) expect(parsePlainConfig(text), text).toEqual(schema.parse(JSON.parse(text)));
});
