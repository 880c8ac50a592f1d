/** What the tests, the demo and the capture scripts share. Nothing here touches the real HOME. */
export { type Launch, PLATFORM, pinned, runAgent, type Session } from "./agent.ts";
export { COMMANDS, capture, PayloadLog, shellSteps } from "./capture.ts";
export { DISCOVERABLE } from "./discover.ts";
export { type Fixture, loadFixtures, loadNative, nativeNames } from "./fixtures.ts";
export { footerCommand, recoverStep } from "./footer.ts";
export { CACHED_TOF, EXAMPLE_PROJECT, ROOT, TOF_BIN } from "./locations.ts";
export { startChatModel } from "./models/chat.ts";
export { startGenerateContentModel } from "./models/generate-content.ts";
export { startMessagesModel } from "./models/messages.ts";
export { startResponsesModel } from "./models/responses.ts";
export {
  inTurn,
  oneByOne,
  type Script,
  type ScriptedModel,
  type Step,
  type ToolReply,
  withTrueUsage,
} from "./models/scripted-model.ts";
export { plantedError } from "./planted-errors.ts";
export { type Run, Sandbox } from "./sandbox.ts";
export { type DrivenAgent, kindSteps, type Steps } from "./tools/steps.ts";
export { mcpServerCommand, stockWarehouse, WAREHOUSE, withWebPage } from "./tools/warehouse.ts";
export { callRows, toolRows } from "./written-transcript.ts";
