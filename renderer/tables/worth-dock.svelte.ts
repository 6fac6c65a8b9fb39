/** The table of site worth that is open under the map, if any. */
export const worthDock = $state<{ path?: string }>({});
