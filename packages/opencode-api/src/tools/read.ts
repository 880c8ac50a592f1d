import { type CallDecoders, callDecoder, optionalArgument } from "@tof/adapter-kit/hook";
import * as z from "zod/mini";
import { filePath } from "./file-path.ts";

const range = z.object({ offset: optionalArgument(z.number()), limit: optionalArgument(z.number()) });

export const readTools: CallDecoders = {
  read: callDecoder(z.intersection(filePath, range), (input) => ({ tool: "read", input })),
};
