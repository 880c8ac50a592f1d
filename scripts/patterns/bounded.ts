export const BOUNDED: Record<string, string> = {};
