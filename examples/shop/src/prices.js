const VAT_PERCENT = { AT: 20, BE: 21, DE: 19, DK: 25, ES: 21, FR: 20, IE: 23, IT: 22, LU: 17, NL: 21, PL: 23, SE: 25 };

export const COUNTRIES = Object.keys(VAT_PERCENT);

export function gross(netCents, country) {
  if (!(country in VAT_PERCENT)) throw new RangeError(`no VAT rate for ${country}`);
  return Math.round(netCents * (1 + VAT_PERCENT[country] / 100));
}

/** Wrong on purpose: the coupon should come off before VAT. Tests of tof need a run that fails. */
export function grossWithCoupon(netCents, couponCents, country) {
  return gross(netCents, country) - couponCents;
}
