import { footerCommand } from "@tof/testkit";
import { expectLongRunsToBeTold } from "@tof/testkit/scenarios";
import { installedSandbox } from "@tof/testkit/vitest";
import { expect, it } from "vitest";
import { bash, read, runClaude } from "./driver.ts";

const failingRun = (tests) =>
  bash(
    `echo 'TAP version 13'; seq ${tests} | sed 's/.*/ok & - adds item & to the cart/'; echo 'not ok ${tests + 1} - pays'; echo 1..${tests + 1}; exit 1`,
  );
const END_IS_MISSING = "most likely the end of the run are missing";

it("shows the error and the end of a long run, and says what a long failure lacks", async () => {
  const box = installedSandbox("claude");
  const more = [];
  await expectLongRunsToBeTold(box, {
    async run(script) {
      const then = (replies) => [failingRun(500), failingRun(3000), bash(footerCommand(replies[6]?.text))];
      const session = await runClaude(box, (replies) => script(replies) ?? then(replies)[replies.length - 5], ["Bash"]);
      more.push(...session.replies.slice(5));
      return session;
    },
    shell: bash,
    read: (path) => read(path, { offset: 101, limit: 200 }),
    maxBytes: 10_000,
  });
  const [{ bytesIn, bytesOut }] = box.metrics();
  expect(bytesOut).toBeGreaterThan(bytesIn);

  const [withoutMiddle, withoutEnd, recovered] = more;
  expect(withoutMiddle).toMatchObject({ isError: true });
  expect(withoutMiddle.text).toMatch(/^Exit code 1\n.*passing tests.*truncated.*passing tests.*not ok 501 - pays/s);
  expect(withoutMiddle.text).toMatch(/in the middle are missing.*\n.*unfiltered, but still cut: /);
  expect(withoutEnd.text).toContain(END_IS_MISSING);
  expect(withoutEnd.text.length).toBeLessThan(800);
  expect(recovered.text).toMatch(/ok 100 - adds.*characters truncated/s);
});

it.each([
  ["the variable that doctor suggests", { env: { BASH_MAX_OUTPUT_LENGTH: "150000" } }, false],
  ["bashOutputMaxChars", { bashOutputMaxChars: 120_000 }, true],
])("with %s, a long failure has its true end", async (_, settings, sendsLongFileWhole) => {
  const box = installedSandbox("claude");
  box.write(`${box.project}/.claude/settings.local.json`, settings);
  box.write(`${box.project}/notes.txt`, "a line of the notes\n".repeat(3000));
  const steps = [failingRun(3000), failingRun(6000), bash("cat notes.txt")];
  const { replies } = await runClaude(box, (earlier) => steps[earlier.length], ["Bash"]);
  const [within, beyond, file] = replies.map(({ text }) => text);
  expect(within).toContain("not ok 3001 - pays");
  expect(within).not.toContain(END_IS_MISSING);
  expect(beyond).toContain(END_IS_MISSING);
  expect(file.length > 50_000).toBe(sendsLongFileWhole);
});
