import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { COUNTRIES, gross } from "../src/prices.js";

describe("gross prices", () => {
  for (const country of COUNTRIES) {
    it(`adds VAT in ${country}`, () => assert.ok(gross(1000, country) > 1000));
    it(`rounds to whole cents in ${country}`, () => assert.ok(Number.isInteger(gross(999, country))));
    it(`keeps a free item free in ${country}`, () => assert.equal(gross(0, country), 0));
  }
  it("throws an error for an unknown country", () => assert.throws(() => gross(1000, "XX"), RangeError));
});

it("uses the reduced rate for books", { skip: "no product categories yet" }, () => {});
