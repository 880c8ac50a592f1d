/** How tof knows its own entries in a runtime's settings, whichever machine or folder they were written for. */

/** The end of the launcher's path, which is the same under every home. */
export const hookMarker = (runtime: string): string => `/tof/hooks/${runtime}`;

/** What a team's committed entry runs. */
export const teamMarker = (runtime: string): string => `tof hook ${runtime}`;

const NAME_GOES_ON = /^[\w./-]/;

/** Whether `text` holds the marker whole: `/tof/hooks/x-redact` is not `/tof/hooks/x`. */
export function bearsMarker(text: string, marker: string): boolean {
  const forward = (path: string): string => path.replaceAll("\\", "/");
  const [, ...afterEach] = forward(text).split(forward(marker));
  return afterEach.some((rest) => !NAME_GOES_ON.test(rest));
}

/** Whether a hook's command is one that `tof install` wrote, in any scope. */
export const isOwnHook = (command: string, runtime: string): boolean =>
  bearsMarker(command, hookMarker(runtime)) || bearsMarker(command, teamMarker(runtime));
