/** The layout of a save and of its state. Raise it when either changes, and bring older states up to date in `readState`. */
export const SAVE_FORMAT = 1;

/** Raise it when the same mods, setup and log no longer give the same game. Older saves then play on, but do not replay. */
export const RULES_VERSION = 1;

/** Raise it when scripts get something that they did not have, or lose something. */
export const SCRIPT_API_VERSION = 1;

export const SAVE_ENDING = '.wssave';

export const isSaveName = (path: string): boolean => path.toLowerCase().endsWith(SAVE_ENDING);
