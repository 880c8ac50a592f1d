import { existsSync } from "node:fs";
import type { Device } from "./device.ts";
import { describeElement, dumpScreen, elementsOf, type Locator, locate } from "./screen.ts";

export interface ActionInput
  extends Locator,
    Partial<Record<"x" | "y" | "start_x" | "start_y" | "end_x" | "end_y", number | undefined>> {
  input_text?: string | undefined;
  duration_ms?: number | undefined;
  keycode?: string | undefined;
  /** An absolute path. */
  apk_path?: string | undefined;
  package_name?: string | undefined;
}

const SWIPE_MS = 300;
const LONG_PRESS_MS = 1000;

function need<Key extends keyof ActionInput>(input: ActionInput, key: Key): NonNullable<ActionInput[Key]> {
  const value = input[key];
  if (value === undefined || value === "") throw new Error(`This operation needs ${key}.`);
  return value;
}

/** `input` prints nothing when it works, and on older devices exits 0 when it does not. */
async function sendInput(device: Device, ...words: (string | number)[]): Promise<void> {
  const said = (await device.shell("input", ...words)).trim();
  if (/error|exception|usage/i.test(said)) throw new Error(said);
}

async function targetOf(device: Device, input: ActionInput): Promise<{ centre: number[]; name: string }> {
  if (!input.resource_id && !input.text && !input.content_desc) {
    if (input.x === undefined) throw new Error("This operation needs resource_id, text or content_desc.");
    return { centre: [input.x, need(input, "y")], name: `(${input.x},${input.y})` };
  }
  const element = locate(elementsOf(await dumpScreen(device)), input);
  return { centre: element.centre, name: describeElement(element) };
}

async function changePackage(device: Device, ...args: string[]): Promise<void> {
  const said = (await device.adb(...args)).trim();
  if (/\bFailure\b/.test(said)) throw new Error(said);
}

/** Each does one thing on the device, and says what. */
export const ACTIONS = {
  async tap(device, input) {
    const { centre, name } = await targetOf(device, input);
    await sendInput(device, "tap", ...centre);
    return `tapped ${name}`;
  },
  async tap_xy(device, input) {
    const centre = [need(input, "x"), need(input, "y")];
    await sendInput(device, "tap", ...centre);
    return `tapped (${centre})`;
  },
  async key(device, input) {
    const keycode = need(input, "keycode");
    if (!/^KEYCODE_[A-Z0-9_]+$/.test(keycode))
      throw new Error("keycode must be a symbolic name, such as KEYCODE_BACK.");
    await sendInput(device, "keyevent", keycode);
    return `pressed ${keycode}`;
  },
  async type(device, input) {
    const text = input.input_text || need(input, "text");
    // `input text` reads `%s` as a space, so one that is meant goes in two parts.
    for (const part of text.split(/(?<=%)(?=s)/)) await sendInput(device, "text", part.replaceAll(" ", "%s"));
    return `typed ${[...text].length} characters`;
  },
  async swipe(device, input) {
    const points = (["start_x", "start_y", "end_x", "end_y"] as const).map((key) => need(input, key));
    await sendInput(device, "swipe", ...points, Math.round(input.duration_ms ?? SWIPE_MS));
    return `swiped (${points.slice(0, 2)}) → (${points.slice(2)})`;
  },
  async long_press(device, input) {
    const { centre, name } = await targetOf(device, input);
    await sendInput(device, "swipe", ...centre, ...centre, Math.round(input.duration_ms ?? LONG_PRESS_MS));
    return `long-pressed ${name}`;
  },
  async install(device, input) {
    const path = need(input, "apk_path");
    if (!existsSync(path)) throw new Error(`There is no file ${path}.`);
    await changePackage(device, "install", "-r", path);
    return `installed ${path}`;
  },
  async uninstall(device, input) {
    const name = need(input, "package_name");
    if (!/^[A-Za-z][\w.]*$/.test(name)) throw new Error(`${JSON.stringify(name)} is not a package's name.`);
    await changePackage(device, "uninstall", name);
    return `uninstalled ${name}`;
  },
} satisfies Record<string, (device: Device, input: ActionInput) => Promise<string>>;
