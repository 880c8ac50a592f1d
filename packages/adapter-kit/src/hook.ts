/** The part of the kit that runs after every command. It holds no installer, to keep the hook's bundle small. */
export { readRegularFile } from "@tof/pipeline";
export { answerPayload } from "./hook/answer.ts";
export type { Hook, HookEvent, ResultEvent } from "./hook/contract.ts";
export { runHook } from "./hook/run.ts";
