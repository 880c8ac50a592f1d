/** A word that a POSIX shell reads as this text. */
export const quoteWord = (word: string): string =>
  /^[\w%+:,./=-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
