import filenamify from 'filenamify';

/** A title as a file name that every system takes, and that is not hidden. */
export const portableName = (title: string, ifEmpty: string): string =>
  filenamify(title.replace(/^[\s.]+/, '') || ifEmpty, { replacement: '_', maxLength: 60 });
