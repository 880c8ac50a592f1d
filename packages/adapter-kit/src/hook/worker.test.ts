import { PassThrough, Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { expect, it } from "vitest";
import { MAX_REQUEST_BYTES, serveRequests } from "./worker.ts";

async function repliesTo(chunks) {
  const output = new PassThrough();
  const echo = ({ say }) => ({ said: say.toString() });
  await serveRequests(echo, Readable.from(chunks.map((chunk) => Buffer.from(chunk))), output);
  return (await text(output.end()))
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

it("answers each line, however the bytes arrive", async () => {
  const bytes = Buffer.from('{"id":1,"say":"é\u2028🙂"}\n{"id":2,"say":"b"}\n');
  const replies = [
    { id: 1, answer: { said: "é\u2028🙂" } },
    { id: 2, answer: { said: "b" } },
  ];
  expect(await repliesTo([bytes])).toEqual(replies);
  expect(await repliesTo([...bytes].map((byte) => [byte]))).toEqual(replies);
});

it("names what is wrong with a request, and serves the next", async () => {
  const tooLong = Buffer.alloc(MAX_REQUEST_BYTES + 1, "x");
  expect(await repliesTo(["nonsense\n", '{"id":1}\n', tooLong, '\n{"id":2,"say":"b"}\n'])).toEqual([
    { error: expect.stringContaining("JSON") },
    { id: 1, error: expect.any(String) },
    { error: `a request may have at most ${MAX_REQUEST_BYTES} bytes` },
    { id: 2, answer: { said: "b" } },
  ]);
});
