import { countTokens } from "gpt-tokenizer/encoding/o200k_base";

export const tokensOf = (text: string): number => countTokens(text, { disallowedSpecial: new Set() });

export const percentSaved = (before: number, after: number): number => 100 * (1 - after / before);
