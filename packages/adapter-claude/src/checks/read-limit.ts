import { type Place, type Suggestion, settingIn } from "@tof/adapter-kit";
import { filesInForce, settingsFilesOf } from "../settings-files.ts";

const VARIABLE = "BASH_MAX_OUTPUT_LENGTH";
/** Claude Code takes no higher value. */
const MOST = 150_000;

/**
 * The variable changes only how much of an output is read, and not how much the model is shown. `bashOutputMaxChars`
 * gives the true end too, but also sends the model a long success whole.
 */
export function suggestReadLimit(place: Place): Suggestion[] {
  const files = filesInForce(place);
  if (place.env[VARIABLE] || settingIn(files, ["env", VARIABLE]) || settingIn(files, ["bashOutputMaxChars"])) return [];
  return [
    {
      cause: "a failed command that prints over 30,000 bytes loses its end before tof sees it",
      remedy: `To keep the end of up to 150,000 bytes, with no longer result, set "${VARIABLE}": "${MOST}" under "env" in ${settingsFilesOf(place).user}.`,
    },
  ];
}
