import { callDecoder } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";

export const decodeWebFetch = callDecoder(z.object({ url: z.string() }), (input) => ({ tool: "web", input }));

export const decodeWebSearch = callDecoder(z.object({ query: z.string() }), ({ query }) => ({
  tool: "web",
  input: { pattern: query },
}));
