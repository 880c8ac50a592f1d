/** From the most cautious to the least. */
export const MODES = ["off", "observe", "safe"] as const;
export type Mode = (typeof MODES)[number];

export const lowerMode = (a: Mode, b: Mode): Mode => (MODES.indexOf(a) <= MODES.indexOf(b) ? a : b);
