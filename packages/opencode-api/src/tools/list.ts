import { type CallDecoders, callDecoder, optionalArgument } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";

const path = optionalArgument(z.string());

export const listTools: CallDecoders = {
  glob: callDecoder(z.object({ pattern: z.string(), path }), (input) => ({ tool: "list", input })),
  list: callDecoder(z.object({ path }), (input) => ({ tool: "list", input })),
};

const FIRST_FOLDER = /^<path>.*<\/path>\n<type>directory<\/type>\n/;
const SECOND_FOLDER = /^Read directory /;

/** `read` takes a folder too, and only its answer tells. */
export const isFolderListing = (text: string): boolean => FIRST_FOLDER.test(text) || SECOND_FOLDER.test(text);
