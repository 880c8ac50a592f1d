import { gross } from "./prices.js";

const MAX_QUANTITY = 99;
const SHIPPING_CENTS = { standard: 495, express: 1290, pickup: 0 };

/** What a customer is about to buy. Every amount is in cents. */
export class Cart {
  #lines = new Map();

  constructor(country) {
    this.country = country;
    this.shipping = "standard";
  }

  add(product, quantity = 1) {
    const before = this.#lines.get(product.sku)?.quantity ?? 0;
    this.setQuantity(product, before + quantity);
  }

  setQuantity(product, quantity) {
    if (!Number.isInteger(quantity) || quantity < 0 || quantity > MAX_QUANTITY) {
      throw new RangeError(`a quantity must be a whole number from 0 to ${MAX_QUANTITY}`);
    }
    if (quantity === 0) this.#lines.delete(product.sku);
    else this.#lines.set(product.sku, { product, quantity });
  }

  remove(product) {
    this.setQuantity(product, 0);
  }

  chooseShipping(method) {
    if (!(method in SHIPPING_CENTS)) throw new RangeError(`no shipping method ${method}`);
    this.shipping = method;
  }

  get lines() {
    return [...this.#lines.values()];
  }

  get count() {
    return this.lines.reduce((sum, { quantity }) => sum + quantity, 0);
  }

  get netCents() {
    return this.lines.reduce((sum, { product, quantity }) => sum + product.netCents * quantity, 0);
  }

  get shippingCents() {
    const isFree = this.shipping === "standard" && this.netCents >= 5000;
    return isFree || this.count === 0 ? 0 : SHIPPING_CENTS[this.shipping];
  }

  get totalCents() {
    return gross(this.netCents + this.shippingCents, this.country);
  }

  /** Takes in a guest's cart after signing in. The larger quantity wins. */
  merge(other) {
    for (const { product, quantity } of other.lines) {
      const ours = this.#lines.get(product.sku)?.quantity ?? 0;
      this.setQuantity(product, Math.max(ours, quantity));
    }
  }

  toJSON() {
    return {
      country: this.country,
      shipping: this.shipping,
      lines: this.lines.map(({ product, quantity }) => ({ sku: product.sku, quantity })),
      netCents: this.netCents,
      shippingCents: this.shippingCents,
      totalCents: this.totalCents,
    };
  }
}
