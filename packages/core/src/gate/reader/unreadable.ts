export class Unreadable extends Error {}

/** Stands for text that is declared to be missing. Output with a NUL is never filtered, so no line can pose as one. */
export const gap = (what: string): string => `\0${what}\0`;

export const isGap = (line: string): boolean => line.includes("\0");
