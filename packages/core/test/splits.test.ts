/** A later redactor finds a secret by the name or the URL before it, so no edit may part the two. */
import { describe, expect, it } from "vitest";
import { judge, shown, times } from "./support.ts";

const secret = (n) => `fake${(n * 2654435761).toString(36)}`;

describe.each(["./run", "grep -rn fake ."])("the output of %s", (command) => {
  it.each([
    "DEBUG depot.http.client: send header x-api-key: ",
    "https://hooks.chat.example/services/TDEPOT/alerts/",
    "hooks.chat.example/services/TDEPOT/alerts/",
    "slack.com/services/TDEPOT/BALERTS/channel/nightly/",
    "//hooks.chat.example/services/TDEPOT/alerts/",
    "localhost:8080/services/TDEPOT/alerts/",
    "10.0.0.7/services/TDEPOT/alerts/nightly/",
    "postgres://db.depot.example/accounts/replica:5432:",
    "DATABASE_URL=db.internal.depot.example:5432:",
    "KEY_FILE=/run/secrets/depot/production/signing/",
    'key_file = "/run/secrets/depot/production/signing/',
    "open file:///run/secrets/depot/production/signing/",
    "see https://example.com/?to=/9e5f1221ebe192d0/pages/view/shop/",
    'time="2026-03-09T12:00:01Z" level=info token=',
    "depot:http:x-api-key: ",
  ])("keeps %j in front of each value", (start) => {
    const text = times(30, (n) => start + secret(n));
    expect(shown(text, { command })).toBe(text);
  });
});

it("still names a folder, a minute and a task once", () => {
  for (const start of ["src/features/checkout/parts/", "2026-03-09 12:00:", "@shop/checkout:test: "]) {
    const text = times(40, (n) => `${start}${10 + n}${start.endsWith("/") ? ".ts" : " INFO ready"}`);
    expect(shown(text).split(start.trim())).toHaveLength(2);
  }
  expect(shown(times(12, (n) => `${n} built /9e5f1221ebe192d0/pages/view/shop/${n}.js`))).toContain("…/7.js");
});

it("grants no profile a heading that is not a path or a time", () => {
  const prefix = "calling the staging gateway with Authorization: Bearer ";
  const claim = () => [{ kind: "hoist", from: 0, to: 30, prefix, style: "indented" }];
  const only = [{ name: "wrong", version: 1, level: "normal", claim }];
  expect(
    judge(
      times(30, (n) => prefix + secret(n)),
      { only },
    ).reason,
  ).toBe("no-noise");
});

describe("a fetched page", () => {
  const page = `<html><body>\n${times(20, (n) => `<s class="withdrawn price-${n}" nonce="a${n}">${n}</s>`)}</body></html>\n`;
  const fetched = (level, rest = "") => shown(page, { command: `curl -s http://localhost/${rest}`, level });

  it("loses its presentation only at aggressive", () => {
    expect(fetched("normal")).toBe(page);
    expect(fetched("aggressive")).toContain("<s>7</s>");
  });

  it.each([" | grep -A99 withdrawn", " | rg -C99 'pri.e-7'", " | awk '/nonce/'"])("stays whole behind%s", (rest) => {
    expect(fetched("aggressive", rest)).toBe(page);
  });
});
