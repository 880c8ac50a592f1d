export const PLUGIN_NAME = "tof";

/** What earlier versions installed for `--failures`. */
export const RETIRED_PLUGIN_NAME = "tof-failures";

export const OWN_PLUGINS = [PLUGIN_NAME, RETIRED_PLUGIN_NAME];
