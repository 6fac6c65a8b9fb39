// These hold for a mod's folder, and for its package once unpacked.
export const MAX_FILES = 10_000;
export const MAX_MEGABYTES = 256;
export const MAX_BYTES = MAX_MEGABYTES * 2 ** 20;
export const MAX_DEPTH = 16;
export const MAX_MODS = 256;

export const MAX_PATH_LENGTH = 200;
/** For one data file, table or script, since parsing takes many times its size in memory. */
export const MAX_SOURCE_BYTES = 8 * 2 ** 20;
export const MAX_README_BYTES = 128 * 2 ** 10;
export const MAX_THUMBNAIL_BYTES = 2 * 2 ** 20;
export const MAX_THUMBNAIL_SIDE = 2048;

/** The usual length of a pre-flight game. */
export const PREFLIGHT_MINUTES = 10;
