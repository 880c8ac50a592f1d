import { describe, expect, it } from "vitest";
import { filter } from "../src/index.ts";
import { shown, times } from "./support.ts";

const clock = (n) => `12:${String(Math.floor(n / 60)).padStart(2, "0")}:${String(n % 60).padStart(2, "0")}`;
const request = (n, path = "/health", status = 200) => `[09/Mar/2026 ${clock(n)}] "GET ${path} HTTP/1.1" ${status} 2`;
const LOG = `listening on port 8000\n${times(60, request)}${request(61, "/cart", 500)}\n`;
const RUN = ` RUN  v4.1.0 /app\n\n${times(60, (n) => ` ✓ src/cart.test.ts > cart > handles case ${n} 1ms`)}\n Test Files  1 passed (1)\n      Tests  60 passed (60)\n   Duration  1.20s\n`;
const REMARKS = times(60, "the same remark once more");
const SAVED = "/home/dev/.agent/projects/-home-dev-app/70cee570/tool-results/b5l8tbla1.txt";

describe("a log that a command prints", () => {
  it.each([
    "tail -n 400 /tmp/server.log",
    "cat nohup.out",
    "sleep 3; echo ---; tail -80 logs/api.txt | grep -v DEBUG",
    'tail "$LOG_FILE"',
    "curl -s localhost:8000/cart; tail /var/log/app.log.1",
    "Get-Content server.log -Tail 80",
  ])("is a program's output in %s", (command) => {
    expect(shown(LOG, { command })).toContain("[tof: GET /health 200 again at later times, lines 3-58]");
  });

  it.each([
    "cat requests.txt",
    "cat src/log.ts",
    "cat logs/hits.csv",
    "cat test/fixtures/server.log",
    "sed -n 1,70p server.log",
    "cat notes.md; tail server.log",
    "tail deploy.log",
    "./migrate.sh; tail server.log",
  ])("is left alone in %s", (command) => {
    expect(shown(LOG, { command })).toBe(LOG);
  });

  it("needs lines that say so too: records, or a tool's own", () => {
    expect(shown(RUN, { command: "cat out.log" })).toContain("[tof: passing tests");
    for (const text of [REMARKS, times(60, "2026-03-09 12:00:01,17,INFO,4")]) {
      expect(shown(text, { command: "cat out.log" })).toBe(text);
    }
  });

  it("is left alone at strict, and where little would go", () => {
    const exact = times(200, request(1));
    expect(shown(exact, { command: "cat server.log", level: "strict" })).toBe(exact);
    const varied = times(300, (n) => request(n, `/orders/${n}`)) + LOG;
    expect(shown(varied, { command: "cat server.log" })).toBe(varied);
  });

  it.each([
    "aws_s3_bucket.files: Still destroying... [id=files, 10s elapsed]",
    "INFO  [alembic.runtime.migration] Running upgrade 1a -> 2b, add orders",
    "> shop@1.0.0 deploy",
    "+ kubectl delete namespace shop",
  ])("is left alone where a sensitive program wrote %s", (line) => {
    const text = `${line}\n${LOG}`;
    for (const command of ["cat server.log", `cat ${SAVED}`]) expect(shown(text, { command })).toBe(text);
  });

  it("keeps the first and the last lines, every failed or slow request, and splits no line", () => {
    const timed = (n) => `GET /health ${n === 20 ? 404 : 200} ${n === 40 ? 2400 : n}.5 ms - 11`;
    const records = times(20, (n) => `2026-03-09 12:00:${n + 10} INFO loaded shard ${n}`);
    const text = shown(records + times(200, timed), { command: "tail server.log" });
    expect(text).toContain(records);
    for (const n of [1, 20, 40, 198, 199, 200]) expect(text).toContain(`${timed(n)}\n`);
    expect(text).not.toContain(timed(100));
  });

  it("shows each error's trace once, and again where it differs", () => {
    const crash = (n, error, file) =>
      `${clock(n)} ERROR request failed\nTraceback (most recent call last):\n` +
      `${times(4, (depth) => `  File "/app/${file}", line ${depth}, in step${depth}\n    return step${depth + 1}(request)`)}${error}\n`;
    const both = (n) => crash(n, `KeyError: 'user ${n}'`, "users.py") + crash(n, "ValueError: no price", "prices.py");
    const log = times(5, (n) => both(n).trimEnd()) + crash(9, "ValueError: no price", "taxes.py");
    const text = shown(log, { command: "tail server.log" });
    const count = (part) => text.split(part).length - 1;
    expect(['users.py", line 1,', 'prices.py", line 1,', 'taxes.py", line 1,'].map(count)).toEqual([1, 1, 1]);
    expect(["same trace as the last KeyError", "same trace as the last time this error"].map(count)).toEqual([4, 4]);
    expect(["KeyError: 'user", "ValueError: no price"].map(count)).toEqual([5, 6]);
  });
});

describe("a file in which the runtime saved a command's output", () => {
  const numbered = (text, first, separator) =>
    text.replace(/^(?=.*\n)/gm, (_, at) => `${first + text.slice(0, at).split("\n").length - 1}${separator}`);
  const read = (text, input, more = {}) => shown(text, { tool: "read", command: "", exitCode: null, input, ...more });

  it.each([
    SAVED,
    "/tmp/agent-501/-home-dev-app/5742bfa7/tasks/b9gxwbxdx.output",
    "C:\\Users\\dev\\AppData\\Local\\Temp\\1784912410154-agent-tool-output-2920-e741.txt",
    "/home/dev/.local/share/agent/tool-output/tool_2b1b32368001W329",
    "/home/dev/.local/share/agent/shell/global/sh_2ab8ed66a001QThJ.out",
    "/tmp/pi-bash-650acef6779504ae.log",
  ])("is that output, tailed or read: %s", (path) => {
    expect(shown(REMARKS, { command: `tail -n 60 '${path}'` })).toContain("[tof: line above ×57, lines 1-57]");
    expect(read(numbered(RUN, 1, "\t"), { path })).toContain("[tof: passing tests, lines 3-62]");
  });

  it("keeps true numbers on its lines and in its markers, and the tool's own words", () => {
    const [heading, note] = [`<path>${SAVED}</path>\n<type>file</type>\n<content>\n`, "\n(End of file)\n</content>"];
    expect(read(heading + numbered(RUN, 601, ": ") + note, { path: SAVED, offset: 601 })).toBe(
      `[tof: only every 10th line is numbered]\n${heading}601:  RUN  v4.1.0 /app\n602: \n` +
        "[tof: passing tests, lines 603-662]\n663: \n Test Files  1 passed (1)\n      Tests  60 passed (60)\n" +
        `666:    Duration  1.20s\n${note}\n[tof: 72→14 lines] original: tof-recover 123456789012345`,
    );
    expect(read(RUN, { path: SAVED, offset: 101 }, { numbered: false })).toContain("passing tests, lines 103-162]");
  });

  it("loses no text where the agent cannot recover", () => {
    const stdout = numbered(RUN + REMARKS, 1, "\t");
    const verdict = filter({ tool: "read", input: { path: SAVED }, command: "", stdout, exitCode: null }, {});
    expect(verdict).toMatchObject({ kind: "filtered", isWhole: true });
    expect(verdict.text).toContain("handles case 30");
    expect(verdict.text).toContain("[tof: line above ×57, lines 67-123]");
  });

  it("stays a file where it holds source or Markdown, and so does a read of any other log", () => {
    for (const file of [times(60, "const total = add(total, 1);"), `A good run:\n\`\`\`\n${RUN}\`\`\`\n`]) {
      expect(shown(file, { command: `cat ${SAVED}` })).toBe(file);
    }
    expect(read(LOG, { path: "/app/server.log" }, { numbered: false })).toBe(LOG);
  });
});
