/** Output that only looks like noise, and layouts that a reader could take wrongly. */
import { describe, expect, it } from "vitest";
import { judge, shown, times } from "./support.ts";

const NAMES = "amber birch cedar dune ember fjord grove heath inlet jetty knoll lagoon marsh nook orchard".split(" ");
const each = (line) => times(NAMES.length, (n) => line(NAMES[n - 1], n));

describe("results that look like progress", () => {
  it.each([
    ["usage bars", each((name, n) => `disk${n} [#####...............] ${20 + n}%  /mnt/${name}`)],
    ["bars that only a number tells apart", each((_, n) => `node ${n} [#####...............] ${20 + n}%`)],
    ["a gauge", each((_, n) => `the load of the machine [#####...............] ${(n * 37) % 90}%`)],
    ["finished bars", each((name) => `100%|██████████| 5/5 [00:00<00:00, 84.65it/s, data=${name}]`)],
    ["lines printed after a bar", each((_, n) => `${n}%|█         | ${n}/99 [00:00<00:00, 93.84it/s]loss=0.${n}`)],
    ["records that end in CR", `${each((name, n) => `${n}/3/2025,${name},1${n}%,4 kB`).replaceAll("\n", "\r")}\n`],
    ["a query's dates", each((name, n) => `2025-03-${10 + n}T12:10:07.1234567Z ${name}`)],
    ["a query's times", each((name, n) => `2026-01-01 10:00:${10 + n}|${n}|${name}@example.com`)],
  ])("keeps %s", (_, text) => expect(shown(text)).toBe(text));

  it("drops the states of a bar that comes again, further along", () => {
    const bar = (n) => `${n}%|█         | ${n}/100 [00:0${n % 10}<00:00, 9${n}.84it/s]`;
    expect(shown(times(40, bar))).toContain(`[tof: earlier redraws, lines 1-39]\n${bar(40)}\n`);
  });

  it("keeps an error on a screen that was drawn over", () => {
    const screen = (n) =>
      `\x1b[2A\x1b[Jbuilding the ${NAMES[n]} package\n${n === 3 ? "error: no disk" : `step ${n} of many`}\n`;
    expect(shown(`a\nb\n${NAMES.map((_, n) => screen(n)).join("")}`)).toMatch(
      /^\[tof: earlier redraws.*\nerror: no disk\n\[tof: earlier redraws.*\nbuilding the orchard package\nstep 14/,
    );
  });

  it("keeps a log whose every line erases the one before", () => {
    const text = shown(each((name) => `\x1b[2K\x1b[1A\x1b[2K\x1b[Gclaimed the ${name} task`));
    for (const name of NAMES) expect(text).toContain(`claimed the ${name} task`);
  });

  it("leaves the control characters of a diff and of a search's hits", () => {
    const noise = times(40, "waiting for the database");
    const diff = "@@ -1 +1 @@\n-\x1b[31mred\n+5%\r6%\n";
    expect(shown(diff + noise, { command: "git diff; ./run" })).toContain(diff);
    expect(shown(`a.snap:3:\x1b[31mred\n${noise}`, { command: "grep -rn red .; ./run" })).toContain("\x1b[31mred");
  });
});

describe("folds", () => {
  const record = (last) => `an update was not wrapped\n${each((name) => `  in the ${name} part`)}  ${last}\n\n`;
  const between = (n) => times(3, (at) => `${"word ".repeat(at + n)}`);

  it("folds a whole record under its first line", () => {
    expect(shown(record("end") + between(1) + record("end") + between(2) + record("end"))).toContain(
      "an update was not wrapped\n[tof: the same 16 lines as followed the line above the first time]\n",
    );
  });

  it("folds no record whose first line has been followed by something else", () => {
    const text = record("one") + between(1) + record("two") + between(2) + record("one");
    expect(shown(text)).toBe(text);
  });

  it("folds no note together with the advice that follows it", () => {
    const bounds = "   = note: the following trait bounds were not satisfied:\n           `Sku: Eq`\n";
    const help = `help: consider annotating Sku\n${each((name, n) => ` ${n} + #[derive(${name})]`)}\n`;
    const text = shown(times(3, (n) => `error[E0599]: no method in part ${n}\n${bounds}${help}`));
    expect(text).not.toContain("`Sku: Eq`\n[tof: the same");
    expect(text.match(/^help: consider/gm)).toHaveLength(3);
  });

  it("folds no candidate into the one before it", () => {
    const candidates = each((name, n) => `cart.h:${n}:6: note: candidate: void add(${name})\n    ${n} | void add();`);
    const text = shown(times(2, (n) => `main.cc:${n}:3: error: no match in part ${n}\n${candidates}`.trimEnd()));
    for (const name of NAMES) expect(text.split(`add(${name})`)).toHaveLength(3);
  });

  it("folds a header's warning together with its notes, and never without the last of them", () => {
    const notes = each((name, n) => `util.h:${n}:6: note: declared as ${name}\n    ${n} | void add();`);
    const unit = (n, more = "") =>
      `In file included from part${n}.c:1:\nutil.h: In function ‘add’:\nutil.h:1:9: warning: shadowed\n${notes}${more}`;
    expect(shown(unit(1) + unit(2))).toContain("In function ‘add’:\n[tof: the same 31 lines");
    expect(shown(unit(1) + unit(2, "util.h:40:1: note: and here\n"))).not.toContain("[tof: the same");
  });

  it("folds a message of several paragraphs from its first line, and never from its middle", () => {
    const message = `${each((name) => `the ${name} part is not wrapped`)}\nWrap it like this:\n\n`;
    expect(shown(`${message}between\n\n${message}`)).toContain("the amber part is not wrapped\n[tof: the same 16 ");
    expect(shown(`first:\n${message}second:\n${message}`)).not.toContain("[tof: the same");
  });

  it("folds no folder's listing into another's", () => {
    const listing = (folder, without) =>
      `${folder}:\n${each((name) => `${name}-messages.json`).replace(without, "")}\n`;
    const text = listing("de") + listing("en") + listing("fr", "knoll-messages.json\n");
    expect(shown(text, { command: "ls de en fr" })).toBe(text);
  });
});

describe("pytest's wrapped rows", () => {
  const row = (start, percent) => `${start.padEnd(72)} [${String(percent).padStart(3)}%]\n`;
  const passes = each((name, n) => row(`tests/test_${name}.py ${".".repeat(n)}`, n).trimEnd());
  const fares = row("tests/test_fares.py ".padEnd(72, "."), 40) + row(".".repeat(72), 60);
  const run = (last) => shown(`===== test session starts =====\n${passes}${fares}${last}=== 300 passed in 1.0s ===\n`);

  it.each([row("....FF..", 100), row("s.......", 100), row("E", 100), "....Fatal Python error: Aborted\n"])(
    "keep their file's name above %j",
    (last) => {
      expect(run(last)).toContain("tests/test_fares.py");
      expect(run(last)).not.toContain("tests/test_cedar.py");
    },
  );

  it("go with their file's name if all of them passed", () => {
    expect(run(row("........", 100))).not.toContain("tests/test_fares.py");
  });
});

describe("groups", () => {
  const hits = times(14, (n) => `src/features/checkout/OrderSummary.tsx:${n}:total(${n})`);

  it.each(["21:export total", " indented", ":bare"])("ends a group before %j", (line) => {
    expect(shown(`${hits}${line}\n`, { command: "grep -rn total src; ./run" })).toContain(
      `14:total(14)\n[tof: end of group]\n${line}\n`,
    );
  });

  it("keeps every commit's author", () => {
    const commit = (name, n) =>
      `commit ${String(n).padStart(40, "a")}\nAuthor: Ada <ada@example.test>\n\n    ${name}\n`;
    expect(shown(each(commit), { command: "git log" }).match(/Author: Ada/g)).toHaveLength(NAMES.length);
  });
});

describe("searches and listings", () => {
  const search = (text, pattern) => shown(text, { tool: "search", command: "", exitCode: null, input: { pattern } });

  it("drops the word before each hit's number, unless a line begins with a number of its own", () => {
    const hits = `Found 40 matches\n/app/cart.ts:\n${times(40, (n) => `  Line ${n}: total(${n})`)}`;
    expect(search(hits, "total")).toContain(
      "line number]\nFound 40 matches\n/app/cart.ts:\n1: total(1)\n2: total(2)\n",
    );
    expect(search(`${hits}7: more\n`, "total")).toBe(`${hits}7: more\n`);
  });

  it("groups a listing by folder, and names its root once", () => {
    const paths = NAMES.flatMap((name) =>
      ["view", "model"].map((file) => `/home/dev/work/shop/packages/app/${name}/parts/${file}.ts`),
    );
    const text = shown(paths.join("\n"), { tool: "list", command: "" });
    expect(text).toMatch(
      /^\[tof: grouped by path\]\n\/home\/dev\/work\/shop\/packages\/app\/\n amber\/parts\/view.ts\n/,
    );
  });
});

it("keeps a link of the GitHub API that is not in every answer", () => {
  const item = (name) => ({
    name,
    followers_url: `https://api.github.com/users/${name}/followers`,
    archive_download_url: `https://api.github.com/repos/a/b/actions/artifacts/${name}/zip`,
    expired: false,
  });
  const [note, ...rest] = shown(JSON.stringify(NAMES.map(item), null, 2), { command: "gh api artifacts" }).split("\n");
  expect(note).toMatch(/^\[tof: without API links/);
  expect(JSON.parse(rest.slice(0, -1).join("\n"))).toEqual(NAMES.map(item).map(({ followers_url, ...kept }) => kept));
});

it("keeps a rare line under the budget, whatever its words", () => {
  const log = times(400, (n) =>
    n === 200 ? "the moon is in the wrong house" : `moved ${NAMES[n % 15]} into the ${NAMES[n % 7]} table`,
  );
  expect(shown(log, { level: "aggressive" })).toMatch(/more lines.*\nthe moon is in the wrong house\n.*more lines/s);
});

describe("the floor", () => {
  const same = (count) => times(count, "the same line of some length");
  const distinct = times(400, (n) => `${"word ".repeat(n % 9)}${n}`);

  it("wants a saving in bytes and in tokens", () => {
    expect(judge(same(8)).detail).toMatch(/where 128 are needed/);
    expect(judge(times(4, " ".repeat(400))).kind).toBe("untouched");
    expect(judge(same(30), { level: "strict", minSavingsBytes: 0 }).kind).toBe("untouched");
  });

  it("takes a large saving that is a small share, unless the user has set a share", () => {
    expect(judge(same(30) + distinct).kind).toBe("filtered");
    expect(judge(same(30) + distinct, { minSavingsRatio: 0.1 }).reason).toBe("too-small");
  });
});
