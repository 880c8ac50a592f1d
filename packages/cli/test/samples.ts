export const NOISE = "waiting for the database\n".repeat(400);

export const SOURCE = Array.from(
  { length: 200 },
  (_, at) => `export const price${at} = total(order, ${at * 7}) + shipping;`,
);

/** As a read tool prints them. */
export const numbered = (lines: readonly string[], first = 1): string =>
  lines.map((line, at) => `${first + at}\t${line}\n`).join("");

const TARGETS = ["cart", "billing and tax", "search index", "user profile page", "mail"];

/** An in-house tool's output, with one error among its noise. */
export const FORGE_LOG = `${Array.from({ length: 40 }, (_, at) =>
  at === 12
    ? "[forge] cache hit mod_12 error: checksum mismatch\n"
    : `[forge] cache hit mod_${at} ${TARGETS[at % 5]}\n`,
).join("")}built 40 targets\n`;

export const FORGE_RULE = { name: "forge-cache", command: "forge", omit: ["[forge] cache hit *"] };
