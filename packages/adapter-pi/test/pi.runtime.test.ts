import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { COMMANDS, footerCommand, inTurn, ROOT, recoverStep, stockWarehouse } from "@tof/testkit";
import * as scenarios from "@tof/testkit/scenarios";
import { installedSandbox } from "@tof/testkit/vitest";
import { describe, expect, it } from "vitest";
import {
  addMcpServer,
  bash,
  codemode,
  drive,
  hasFd,
  hasMcp,
  MCP_STEP,
  runPi,
  SCRIPT_STEP,
  VERSIONS,
} from "./driver.ts";

const tests = bash(COMMANDS["test-run"]);

const redactor = (redact) => `export default (pi) =>
  pi.on("tool_result", async ({ toolName, content }) =>
    toolName === "bash" ? { content: content.map((block) => ({ ...block, text: (${redact})(block.text) })) } : undefined);
`;

function stocked() {
  const box = installedSandbox("pi");
  stockWarehouse(box);
  return box;
}

for (const pi of VERSIONS) {
  const agent = drive(pi);

  describe.runIf(pi.canRun)(`pi ${pi.version}`, () => {
    it("shows the model filtered runs, passing, failing and long, and the original through the tool", async () => {
      const box = installedSandbox("pi", ["--no-shim"], "it's a hôme");
      const long = bash(`echo 'error: at the very start'; ${COMMANDS.long}; exit 4`);
      const script = (replies) => [tests, recoverStep(replies[0]), bash(COMMANDS["failing-run"]), long][replies.length];
      const { replies, requests } = await runPi(box, pi, script);
      const [passing, recovered, failing, cut] = replies.map(({ text }) => text);

      expect(passing).toMatch(/\[tof: passing tests[\s\S]*# pass 37/);
      expect(requests[1]).not.toContain("adds VAT in DK");
      expect(recovered).toMatch(/^TAP version 13\n[\s\S]*adds VAT in DK[\s\S]*# duration_ms [\d.]+\n$/);
      expect(Buffer.byteLength(recovered)).toBe(box.metrics()[0].bytesIn);
      expect(failing).toMatch(/\[tof: passing tests[\s\S]*5450 !== 5355[\s\S]*\n\nCommand exited with code 1$/);
      expect(cut).toMatch(/^error: at the very start\n[\s\S]*×2500[\s\S]*\n\nCommand exited with code 4$/);
    });

    it("shows the error and the end of a long run, and filters a saved output", () => {
      const box = installedSandbox("pi");
      return scenarios.expectLongRunsToBeTold(box, {
        run: (script) => agent.run(box, script),
        shell: bash,
        read: (path) => agent.read(path, { offset: 101, limit: 200 }),
        maxBytes: 51_200,
      });
    });

    it.runIf(hasFd)("shortens a search, a listing and, where pi has MCP, an MCP answer", async () => {
      const box = stocked();
      addMcpServer(box);
      const { replies, requests } = await agent.run(
        box,
        inTurn(agent.search, agent.list, ...(hasMcp(pi) ? [MCP_STEP] : [])),
      );
      scenarios.expectSearch(replies[0].text);
      scenarios.expectListing(replies[1].text);
      scenarios.expectStatsToFindEveryResult(box);
      if (!hasMcp(pi)) return;
      scenarios.expectLog(replies[2].text);
      expect(requests.at(-1)).toContain("data:image/png;base64,");
    });

    it.runIf(hasMcp(pi))("shortens an MCP answer that a script returns, and not what the script is given", async () => {
      const box = stocked();
      addMcpServer(box, "codemode");
      const counting = codemode("return (await tools.mcp__shop__log({})).content[0].text.split('\\n').length");
      const { replies } = await runPi(box, pi, inTurn(SCRIPT_STEP, counting));
      expect(replies[0].text).toMatch(/^Script completed\n/);
      scenarios.expectLog(replies[0].text);
      expect(replies[1].text).toMatch(/\n202$/);
    });

    it("gives a re-read whole, and keeps its results and footers through a resume", async () => {
      const box = stocked();
      const results = await scenarios.expectWholeReads(box, agent);
      box.write(".pi/agent/extensions/new.js", redactor(scenarios.REDACT.late));
      await scenarios.expectOldOriginalsGuarded(box, agent, results);
    });

    it("sends a re-read whole that the release stored with a short form", async () => {
      const box = stocked();
      const stored = readFileSync(join(ROOT, "fixtures/released/sessions/pi.jsonl"), "utf8");
      const file = box.write("released.jsonl", stored.replaceAll("/home/dev", box.root));
      const session = await runPi(box, pi, inTurn(), ["--session", file]);
      scenarios.expectReleasedReReadWhole(session);
      expect(session.complaints).toBe("");
    });

    it("keeps the first column of a file whose own lines begin with numbers", async () => {
      const box = stocked();
      const table = Array.from({ length: 400 }, (_, at) => `${at + 1}\tarticle-${at * 13}`).join("\n");
      box.write(`${box.project}/stock.tsv`, table);
      expect((await agent.run(box, inTurn(agent.read("stock.tsv")))).replies[0].text).toBe(table);
    });

    it("shows no secret that an extension before or after it redacts", async () => {
      const box = stocked();
      box.write(".pi/agent/extensions/a-redactor.js", redactor(scenarios.REDACT.early));
      box.write(".pi/agent/extensions/z-redactor.js", redactor(scenarios.REDACT.late));
      await scenarios.expectRedactionToHold(box, agent, agent.search);
    });

    it("lets an agent that has only the shell follow the footer, and keeps nothing without a transcript", async () => {
      const box = installedSandbox("pi", ["--no-shim"]);
      const script = (replies) => [tests, bash(footerCommand(replies[0]?.text))][replies.length];
      const { replies } = await runPi(box, pi, script, ["--tools", "bash", "--no-session"]);
      expect(replies[0].text).toContain("[tof: passing tests");
      expect(replies[1].text).toContain("adds VAT in DK");
      expect(box.files(".local/state/tof/recovery")).toEqual({});
    });

    it("gives an agent with neither the shell nor the tool every hit, and no footer", async () => {
      const { replies } = await runPi(stocked(), pi, inTurn(agent.search), ["--tools", "read,grep"]);
      scenarios.expectSearch(replies[0].text);
      expect(replies[0].text).not.toContain("tof-recover");
    });

    it("starts, and shows the original, once tof's files are gone", async () => {
      const box = installedSandbox("pi");
      rmSync(box.path(".local/share/tof"), { recursive: true });
      expect((await runPi(box, pi, inTurn(tests))).replies[0].text).toContain("adds VAT in DK");
    });
  });
}
