import assert from "node:assert/strict";
import { it } from "node:test";
import { grossWithCoupon } from "../src/prices.js";

it("takes a coupon off before VAT", () => assert.equal(grossWithCoupon(5000, 500, "DE"), 5355));
