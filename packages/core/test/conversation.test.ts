/** Reads and commands in a conversation: sparse numbers, and references to what the model has already. */
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ContextIndex } from "../src/index.ts";
import { judge, RECOVER, shown, times } from "./support.ts";

const fileOf = (count, name = "price") =>
  Array.from({ length: count }, (_, at) => `  const ${name}${at + 1} = compute(cart, ${at + 1});`);
const FORMATS = {
  tab: (lines, first) => lines.map((text, at) => `${first + at}\t${text}`).join("\n"),
  colon: (lines, first) =>
    `<path>a</path>\n<type>file</type>\n<content>${lines.map((text, at) => `${first + at}: ${text}`).join("\n")}\n\n(End of file)\n</content>`,
  plain: (lines) => `${lines.join("\n")}\n`,
};

function conversation(format = "tab", settings = {}) {
  const context = new ContextIndex();
  const exchanges = [];
  const add = (exchange) => exchanges.push({ id: `call ${exchanges.length}`, text: "done", ...exchange });
  const call = (text, given) => {
    context.update(exchanges);
    const delivered = shown(text, { ...settings, ...given, context });
    add({ tool: "shell", ...given, text: delivered });
    return delivered;
  };
  const read = (lines, path = "src/login.dart", offset = undefined) =>
    call(FORMATS[format](lines, offset ?? 1), {
      tool: "read",
      command: "",
      exitCode: null,
      input: { path, offset },
      numbered: format !== "plain",
    });
  const edit = (path = "src/login.dart", text = "x") =>
    add({ tool: "edit", input: { path, edits: [{ old: "y", new: text }] } });
  return { exchanges, add, read, edit, run: (command, text) => call(text, { command }) };
}

describe("sparse numbers", () => {
  it("keeps the first, every tenth and the last, and stores nothing", () => {
    const lines = fileOf(35);
    const verdict = judge(FORMATS.tab(lines, 1), { tool: "read", command: "" });
    const expected = lines.map((text, at) => ([1, 10, 20, 30, 35].includes(at + 1) ? `${at + 1}\t${text}` : text));
    expect(verdict).toMatchObject({
      isWhole: true,
      text: ["[tof: only every 10th line is numbered]", ...expected].join("\n"),
    });
  });

  it("numbers both sides of a break in `nl` output, and names the original", () => {
    const nl = (first) => times(40, (n) => `${String(first + n).padStart(6)}\tline ${first + n}`);
    const text = shown(nl(0) + nl(102), { command: "nl -ba a.go | sed -n '1,40p;103,142p'" });
    expect(text).toContain("line 39\n    40\tline 40\n   103\tline 103\nline 104");
    expect(text).toContain(RECOVER);
  });

  it("leaves a file's own first column", () => {
    const rows = Array.from({ length: 60 }, (_, at) => `${at + 1}\tname ${at}`);
    expect(conversation("tab").read(rows)).toBe(FORMATS.tab(rows, 1));
    expect(conversation("plain").read(rows)).toBe(FORMATS.plain(rows));
    expect(shown(FORMATS.plain(rows), { command: "cat -n other; cat rows.tsv" })).toBe(FORMATS.plain(rows));
  });

  it("does not call a file unchanged that has lost its own first column", () => {
    const lines = fileOf(60);
    const rows = lines.map((text, at) => `${at + 1}\t${text}`);
    const afterRead = conversation("plain");
    afterRead.read(rows);
    expect(afterRead.read(lines)).toBe(FORMATS.plain(lines));
    const afterWrite = conversation("plain");
    afterWrite.add({ tool: "write", input: { path: "src/login.dart", content: rows.join("\n") } });
    expect(afterWrite.read(lines)).toBe(FORMATS.plain(lines));
  });

  it.each([{ profiles: { "line-numbers": false } }, { tools: { read: false } }, { level: "strict" }])(
    "is off with %j",
    (settings) => {
      expect(conversation("tab", settings).read(fileOf(60))).toBe(FORMATS.tab(fileOf(60), 1));
    },
  );
});

describe("references", () => {
  it("shows a change with its surroundings, and says where the rest stood", () => {
    const { read, edit } = conversation();
    read(fileOf(200));
    edit();
    expect(
      read(fileOf(200).toSpliced(100, 0, "  added();"))
        .split("\n")
        .slice(0, -1),
    ).toEqual([
      "[tof: only every 10th line is numbered]",
      "1\t  const price1 = compute(cart, 1);",
      "[tof: lines 2-98 are unchanged: lines 2-98 of your last read of login.dart]",
      "99\t  const price99 = compute(cart, 99);",
      "100\t  const price100 = compute(cart, 100);",
      "  added();",
      "  const price101 = compute(cart, 101);",
      "103\t  const price102 = compute(cart, 102);",
      "[tof: lines 104-200 are unchanged: lines 103-199 of your last read of login.dart]",
      "201\t  const price200 = compute(cart, 200);",
    ]);
  });

  it("keeps a run's first and last lines where the model sees no numbers", () => {
    const { read, add } = conversation("plain");
    add({ tool: "write", input: { path: "src/login.dart", content: fileOf(50).join("\n") } });
    expect(read(fileOf(50)).split("\n").slice(0, 3)).toEqual([
      fileOf(50)[0],
      "[tof: 48 lines here are unchanged: those between the same two lines in your last write of login.dart]",
      fileOf(50)[49],
    ]);
  });

  it("points at what an edit wrote or a command printed, and not at a write that failed", () => {
    const { read, edit, add, run } = conversation();
    edit("a.ts", fileOf(40, "a").join("\n"));
    run("cd /app && cat b.ts", FORMATS.plain(fileOf(40, "b")));
    add({ tool: "write", failed: true, input: { path: "c.ts", content: fileOf(40, "c").join("\n") } });
    expect(read(fileOf(40, "a"), "a.ts")).toContain("in your last edit of a.ts]");
    expect(read(fileOf(40, "b"), "b.ts")).toContain("in your last output of `cat b.ts`]");
    expect(read(fileOf(40, "c"), "c.ts")).not.toContain("your last");
  });

  it("never points at another reference, and tells reads and files of one name apart", () => {
    const { read, edit } = conversation();
    read(fileOf(80, "other"), "test/login.dart");
    for (const _ of [1, 2]) {
      read(fileOf(80));
      edit();
    }
    expect(read(fileOf(80))).toContain("lines 2-79 of your 2nd last read of src/login.dart]");
  });

  it("points at nothing that has left the context, lies far back or differs by a byte", () => {
    const changes = [
      ({ exchanges }) => exchanges.shift(),
      ({ exchanges }) => Object.assign(exchanges, [{ ...exchanges[0], text: "[cleared]" }]),
      ({ add }) => add({ tool: "agent", text: "word ".repeat(60_000) }),
    ];
    for (const change of changes) {
      const talk = conversation();
      talk.read(fileOf(80));
      talk.run("true", "");
      change(talk);
      expect(talk.read(fileOf(80))).not.toContain("your last");
    }
    const { read } = conversation();
    read(fileOf(80));
    expect(read(fileOf(80).map((line) => `${line}\r`))).not.toContain("your last");
  });

  it("repeats a command's errors and totals, and all of a search", () => {
    const { run } = conversation();
    const story = (from) => times(30, (n) => `${"word ".repeat(n)}${from + n}`);
    const output = `${story(0)}error: the disk is full\n${story(100)}3 passed, 1 failed\n`;
    run("./check", output);
    expect(run("./check", output)).toMatch(/lines here[\s\S]*error: the disk is full[\s\S]*lines here[\s\S]*1 failed/);
    const hits = times(60, (n) => `${n}:${fileOf(60)[n - 1]}`);
    run("grep -n price a.ts", hits);
    expect(run("grep -n price a.ts", hits)).toBe(hits);
  });

  it("gives everything when asked again, by the same call or for the lines referred to", () => {
    const { read } = conversation();
    read(fileOf(80));
    expect(read(fileOf(80))).toContain("are unchanged");
    expect(read(fileOf(80))).toBe(FORMATS.tab(fileOf(80), 1));
    expect(read(fileOf(80))).toContain("are unchanged");
    expect(read(fileOf(80).slice(29), undefined, 30)).toBe(FORMATS.tab(fileOf(80).slice(29), 30));
  });

  it("has its own switch", () => {
    const { read } = conversation("tab", { profiles: { references: false } });
    expect(read(fileOf(80))).toBe(read(fileOf(80)));
  });

  it("always reads back, over arbitrary reads and edits", { timeout: 0 }, () => {
    const odd = fc.constantFrom("", "}", "  }", "12\tcell", "7: key", "--", " [x]", "\r", fileOf(1)[0]);
    const step = fc.record({
      at: fc.nat(90),
      gone: fc.nat(3),
      added: fc.array(odd, { maxLength: 3 }),
      offset: fc.nat(40),
      path: fc.constantFrom("a/x.ts", "b/x.ts", "x.ts"),
    });
    let referred = 0;
    fc.assert(
      fc.property(
        fc.constantFrom(...Object.keys(FORMATS)),
        fc.array(step, { minLength: 2, maxLength: 8 }),
        (format, steps) => {
          const { read, edit, run } = conversation(format);
          let file = fileOf(90);
          for (const { at, gone, added, offset, path } of steps) {
            file = file.toSpliced(at, gone, ...added);
            if (gone > 0) edit(path, file.slice(at, at + 20).join("\n"));
            const text =
              offset % 5 === 0 ? run(`cat ${path}`, FORMATS.plain(file)) : read(file.slice(offset), path, offset + 1);
            if (text.includes(" your ")) referred++;
          }
        },
      ),
      { seed: Number(process.env.FUZZ_SEED ?? 1226), numRuns: Number(process.env.FUZZ_RUNS ?? 150) },
    );
    expect(referred).toBeGreaterThan(100);
  });
});

it.each(["edit", "write", "agent", "other"])("passes the result of %s through", (tool) => {
  expect(judge(times(200, "the same line"), { tool, command: "" }).reason).toBe("passthrough");
});
