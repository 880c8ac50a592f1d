import * as z from "zod/mini";
import { ACTIONS } from "../adb/actions.ts";
import { connect } from "../adb/device.ts";
import { problemsIn } from "../adb/logcat.ts";
import { describeElement, dumpScreen, elementsOf } from "../adb/screen.ts";
import { partialView, rawAnswer, wholeView } from "../answer/view.ts";
import { defineTool, MAY_DESTROY, optionalText } from "../tool.ts";

const LOG_LINES = 5000;

const pixel = z.optional(z.number().check(z.gte(0)));

export const smartAdb = defineTool({
  name: "smart_adb",
  description:
    "Drive an Android device. dump: the screen's elements. tap, long_press: by resource_id, text or content_desc. key: KEYCODE_*. logcat: recent warnings and crashes.",
  input: {
    operation: z.enum([
      "dump",
      "tap",
      "tap_xy",
      "key",
      "type",
      "swipe",
      "long_press",
      "install",
      "uninstall",
      "logcat",
    ]),
    ...{ device: optionalText, resource_id: optionalText, text: optionalText, content_desc: optionalText },
    ...{ x: pixel, y: pixel, start_x: pixel, start_y: pixel, end_x: pixel, end_y: pixel },
    ...{ keycode: optionalText, apk_path: optionalText, package_name: optionalText },
  },
  annotations: MAY_DESTROY,
  async run({ operation, ...input }, call) {
    const device = await connect(call, input.device);
    const cwd = process.cwd();
    if (operation === "dump") {
      const raw = await dumpScreen(device);
      const tree = elementsOf(raw).map((element) => " ".repeat(element.depth) + describeElement(element));
      return tree.length > 0
        ? partialView(call, { raw, cwd }, tree.join("\n"))
        : rawAnswer(call, { raw, cwd }, "no-noise");
    }
    if (operation === "logcat") {
      const raw = await device.adb("logcat", "-d", "-v", "threadtime", "-t", String(LOG_LINES));
      const problems = problemsIn(raw);
      if (!problems) return rawAnswer(call, { raw, cwd }, "no-noise");
      return partialView(
        call,
        { raw, cwd },
        problems.join("\n") || `No warnings or failures in the last ${LOG_LINES} lines.`,
      );
    }
    const text = `ok ${await ACTIONS[operation](device, input)}`;
    return wholeView(call, { raw: text, cwd }, text);
  },
});
