/** What the tests, the demo and the capture scripts share. Nothing here touches the real HOME. */
export { type Fixture, loadFixtures, loadNative } from "./fixtures.ts";
export { EXAMPLE_PROJECT, ROOT, TOF_BIN } from "./locations.ts";
export { type Run, Sandbox } from "./sandbox.ts";
export { type Script, type ScriptedModel, type Step, startMessagesModel, type ToolReply } from "./scripted-model.ts";
