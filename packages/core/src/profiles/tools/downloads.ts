import { defineProgress } from "../shapes.ts";

const SIZE = String.raw`[\d.]+[kMG]?`;
const TIME = String.raw`(?:--:--:--|\d+:\d\d:\d\d)`;

/** What curl and wget draw when they are not told to be quiet. A transfer that stopped part-way keeps its row. */
export const downloads = defineProgress({
  name: "downloads",
  version: 1,
  cues: ["% Received % Xferd", "K .........."],
  reason: "transfer progress",
  progress: {
    curlHeading: / {2}% Total +% Received % Xferd +Average Speed[A-Za-z ]+$/,
    curlSubheading: / +Dload +Upload +Total +Spent +Left +Speed$/,
    curlComplete: new RegExp(`100(?: +${SIZE}){7}(?: +${TIME}){3} +${SIZE}$`),
    wgetFullRow: / *\d+K(?: \.{8,10}){4,6} [ \d%.KMGdhms]+$/,
  },
});
