import { expect, it } from "vitest";
import { shown, times } from "../../../test/support.ts";

const refreshes = times(30, (n) => `aws_sqs_queue.jobs["a.${n}"]: Refreshing state... [id=jobs-${n}]`);

it("leaves every line of a plan's changes as it is, however they repeat or read", () => {
  const change = (n) =>
    `  # aws_instance.web[${n}] will be created\n  + resource "aws_instance" "web" {\n      + ami  = "ami-0123456789abcdef0"\n      + size = "a rather large instance"\n      + tags = { team = "the shop's own team" }\n    }\n`;
  const changes = `Terraform will perform the following actions:\n\n${times(5, change)}a.b: Refreshing state... [id=quoted]\nPlan: 5 to add, 0 to change, 0 to destroy.\n`;
  for (const level of ["normal", "aggressive"]) {
    const text = shown(refreshes + changes, { command: "terraform plan", level, maxOutputLines: 10 });
    expect(text).toContain(changes);
    expect(text).not.toContain("jobs-7");
  }
});

it("does not touch an apply", () => {
  expect(shown(refreshes, { command: "terraform apply" })).toBe(refreshes);
});

const handshake = `*   Trying 127.0.0.1:443...\n${times(20, (n) => `* TLSv1.3 (IN), TLS handshake, Certificate (${n}):`)}`;

it("keeps a handshake that got no response, also where a later one did", () => {
  const text = shown(`${handshake}${handshake}< HTTP/2 200\n`, { command: "curl -v https://a https://b" });
  expect(text.startsWith(handshake)).toBe(true);
  expect(text.slice(handshake.length)).not.toContain("Certificate");
});

it("keeps the row of a transfer that stopped part-way", () => {
  const heading = "  % Total    % Received % Xferd  Average Speed   Time    Time     Time  Current\n";
  const row = (percent) =>
    `${percent} 1172k ${percent}  480k    0     0   120k      0  0:00:09  0:00:04  0:00:05  120k`;
  const text = shown(`${heading}${times(20, row(100))}${row(" 41")}\ndone\n`, { command: "curl -O http://a/b" });
  expect(text).toMatch(/^\[tof: transfer progress.*\n 41 1172k/);
});

it("joins the lines of a JSON body that curl's last words have split, and leaves the split", () => {
  const body = JSON.stringify({ users: Array.from({ length: 40 }, (_, id) => ({ id, name: `User ${id}` })) }, null, 2);
  const split = body.replace("User 20", "Us* Closing connection 0\ner 20").replace("Us*", "Us\r100 2031  100 2031\n*");
  const text = shown(`< HTTP/1.1 200 OK\n< \n${split}\n`, { command: "curl -v http://a/users.json" });
  expect(text).toContain('{"id": 3,"name": "User 3"}');
  expect(text).toContain('{"id": 30,"name": "User 30"}');
  expect(text).toContain('* Closing connection 0\ner 20"');
});

it("keeps the steps that passed where the command asks for them", () => {
  const time = '"2026-03-02T10:15:07Z"';
  const step = (n) =>
    `{"completedAt":${time},"conclusion":"success","name":"Step ${n}","number":${n},"startedAt":${time},"status":"completed"}`;
  const steps = `[${times(9, step).trim().replaceAll("\n", ",")}]\n`;
  expect(shown(steps, { command: "gh run view 1 --json jobs" })).not.toContain("Step 4");
  expect(shown(steps, { command: "gh run view 1 --json jobs --jq '.jobs[0].steps'" })).toBe(steps);
});

it("drops the code that a review comment quotes only from the answer to a reply", () => {
  const hunk = `@@ -1,30 +1,30 @@\n${times(30, (n) => `+  if (error) fail("step ${n}");`)}`;
  const answer = `${JSON.stringify({ url: "https://api.github.com/repos/a/b", diff_hunk: hunk, body: "Done." })}\n`;
  const replied = shown(answer, { command: "gh api repos/a/b/pulls/7/comments -F in_reply_to=9 -f body=Done." });
  expect(replied).toContain('{"url":"https://api.github.com/repos/a/b","body":"Done."}');
  expect(shown(answer, { command: "gh api repos/a/b/pulls/comments/9" })).toBe(answer);
});
