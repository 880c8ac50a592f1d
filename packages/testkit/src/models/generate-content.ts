import { type Protocol, type Script, type ScriptedModel, startModel, textOf } from "./scripted-model.ts";

interface Request {
  tools?: unknown[];
  contents: { parts: { text?: string; functionResponse?: { response: { output?: string; error?: string } } }[] }[];
}

const protocol: Protocol<Request> = {
  path: /:streamGenerateContent\b/,
  read: ({ tools, contents }) => ({
    prompt: textOf(contents[0]?.parts),
    offersTools: !!tools?.length,
    results: contents
      .flatMap(({ parts }) => parts.flatMap(({ functionResponse }) => functionResponse?.response ?? []))
      .map(({ output, error }, at) => ({ id: String(at), text: output ?? error ?? "", isError: error !== undefined })),
  }),
  answer(step) {
    const parts = [step ? { functionCall: { name: step.tool, args: step.input } } : { text: "done" }];
    const usageMetadata = { promptTokenCount: 10, candidatesTokenCount: 1, totalTokenCount: 11 };
    return [{ candidates: [{ index: 0, content: { role: "model", parts }, finishReason: "STOP" }], usageMetadata }];
  },
};

/** Speaks Google's `streamGenerateContent`. */
export const startGenerateContentModel = (script: Script): Promise<ScriptedModel> => startModel(protocol, script);
