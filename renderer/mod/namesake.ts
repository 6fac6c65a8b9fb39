/** Saves and the Lab's games have copies of their mods, in folders named by id, for which today's files stand in. */
export const namesakeIn = <File extends { modId: string; path: string }>(
  files: readonly File[],
  copy: string,
): File | undefined => files.find(({ modId, path }) => `/${copy}`.endsWith(`/${modId}/${path}`));
