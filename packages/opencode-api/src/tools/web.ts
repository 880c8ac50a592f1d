import { type CallDecoders, callDecoder } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";

export const webTools: CallDecoders = {
  webfetch: callDecoder(z.object({ url: z.string() }), (input) => ({ tool: "web", input })),
  websearch: callDecoder(z.object({ query: z.string() }), ({ query }) => ({ tool: "web", input: { pattern: query } })),
};
