import { rmSync } from "node:fs";
import { COMMANDS, footerCommand, inTurn, recoverStep } from "@tof/testkit";
import { installedSandbox } from "@tof/testkit/vitest";
import { describe, expect, it } from "vitest";
import { bash, recordPayloads, runPi, VERSIONS } from "./driver.ts";

const tests = bash(COMMANDS["test-run"]);

for (const pi of VERSIONS) {
  describe.runIf(pi.canRun)(`pi ${pi.version}`, () => {
    it("shows the model filtered runs, passing, failing and long, and the original through the tool", async () => {
      const box = installedSandbox("pi", ["--no-shim"], "it's a hôme");
      const log = recordPayloads(box);
      const long = bash(`echo 'error: at the very start'; ${COMMANDS.long}; exit 4`);
      const script = (replies) => [tests, recoverStep(replies[0]), bash(COMMANDS["failing-run"]), long][replies.length];
      const { replies, requests } = await runPi(box, pi, script);
      const [passing, recovered, failing, cut] = replies.map(({ text }) => text);

      expect(passing).toMatch(/\[tof: passing tests[\s\S]*# pass 37/);
      expect(requests[1]).not.toContain("adds VAT in DK");
      expect(recovered).toBe(log.read()[0].event.content[0].text);
      expect(failing).toMatch(/\[tof: passing tests[\s\S]*5450 !== 5355[\s\S]*\n\nCommand exited with code 1$/);
      expect(cut).toMatch(/^error: at the very start\n[\s\S]*×2500[\s\S]*\n\nCommand exited with code 4$/);
      expect(box.files(".local/state/tof/recovery")).toEqual({});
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
