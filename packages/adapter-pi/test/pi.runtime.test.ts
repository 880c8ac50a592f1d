import { rmSync } from "node:fs";
import { COMMANDS, footerCommand, inTurn, recoverStep, stockWarehouse } from "@tof/testkit";
import * as scenarios from "@tof/testkit/scenarios";
import { installedSandbox } from "@tof/testkit/vitest";
import { describe, expect, it } from "vitest";
import { addMcpServer, bash, drive, hasFd, hasMcp, MCP_STEP, runPi, VERSIONS } from "./driver.ts";

const tests = bash(COMMANDS["test-run"]);

const REDACTOR = `export default (pi) =>
  pi.on("tool_result", async ({ content }) => ({
    content: content.map((block) => ({ ...block, text: block.text.replaceAll("${scenarios.SECRET}", "REDACTED") })),
  }));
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
      expect(box.files(".local/state/tof/recovery")).toEqual({});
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

    it("gives a re-read whole, and the same results after a resume", () =>
      scenarios.expectWholeReads(stocked(), agent));

    it("keeps the first column of a file whose own lines begin with numbers", async () => {
      const box = stocked();
      const table = Array.from({ length: 400 }, (_, at) => `${at + 1}\tarticle-${at * 13}`).join("\n");
      box.write(`${box.project}/stock.tsv`, table);
      expect((await agent.run(box, inTurn(agent.read("stock.tsv")))).replies[0].text).toBe(table);
    });

    it("reads no saved output beside an extension that redacts", async () => {
      const box = installedSandbox("pi");
      box.write(".pi/agent/extensions/redact.js", REDACTOR);
      await scenarios.expectRedactionToHold(box, (commands) =>
        runPi(box, pi, inTurn(...commands.map((command) => bash(command)))),
      );
    });

    it("lets an agent that has only the shell follow the footer", async () => {
      const box = installedSandbox("pi", ["--no-shim"]);
      const script = (replies) => [tests, bash(footerCommand(replies[0]?.text))][replies.length];
      const { replies } = await runPi(box, pi, script, ["--tools", "bash"]);
      expect(replies[0].text).toContain("[tof: passing tests");
      expect(replies[1].text).toContain("adds VAT in DK");
    });

    it("starts, and shows the original, once tof's files are gone", async () => {
      const box = installedSandbox("pi");
      rmSync(box.path(".local/share/tof"), { recursive: true });
      expect((await runPi(box, pi, inTurn(tests))).replies[0].text).toContain("adds VAT in DK");
    });
  });
}
