import type { MapLibrary } from '../map-library';
import type { SentMaps } from '../sent-maps';
import type { Host } from '../service';
import type { RecoveryApi, Work } from './api';
import { journalPath, readJournal } from './journal-file';
import type { Journals } from './journals';
import { checkNotHeld, declineLeftover, listLeftovers } from './leftovers';

export function recoveryCalls(host: Host, journals: Journals, maps: MapLibrary, sent: SentMaps): RecoveryApi {
  const { access, settings, versions, workspace } = host;
  const { home } = workspace;

  const reaches = async (file: string): Promise<boolean> =>
    access.allows(file) || (await maps.recent()).some(({ path }) => path === file);

  /** Recovering opens the way to a journal's places, so it may name only those that are open already. */
  const withinReach = async (work: Work): Promise<Work> => {
    if (!(await settings.read()).recentMods.some(({ root }) => root === work.mod)) access.check(work.mod);
    if (work.kind === 'mod' || work.file === null) return work;
    return (await reaches(work.file)) ? work : { ...work, file: null, version: null };
  };

  return {
    startJournal: (id, work) =>
      journals.start(id, () =>
        withinReach(work.kind === 'map' ? { ...work, map: sent.whole(work.map) } : work),
      ),
    extendJournal: (id, change) => journals.extend(id, change),
    dropJournal: (id) => journals.drop(id),

    listLeftovers: () => listLeftovers(home),
    async readLeftover(id) {
      await checkNotHeld(home, id);
      const work = await readJournal(journalPath(home, id));
      access.allow(work.mod);
      if (work.kind === 'map' && work.file !== null) access.allow(work.file);
      return work;
    },
    declineLeftover: (id) => declineLeftover(home, id),

    async listVersions(files) {
      const lists = [];
      for (const file of files) lists.push((await reaches(file)) ? await versions.list(file) : []);
      return lists;
    },
    async readVersion(file, id) {
      await maps.checkAccess(file);
      return versions.read(file, id);
    },
  };
}
