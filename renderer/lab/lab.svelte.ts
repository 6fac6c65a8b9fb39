import type { LabProgress, LabSettings, Topic, TournamentEntry } from '../../engine/host/lab/api';
import type { Report } from '../../engine/lab/report/report';
import { openMap } from '../map/open-map.svelte';
import { playtest } from '../playtest/playtest.svelte';
import { app } from '../shell/app.svelte';
import { confirm } from '../ui/ask.svelte';
import { showError, toasts } from '../ui/toasts.svelte';
import { waits } from '../ui/waits.svelte';
import { OPEN_MAP, settingsOf, usualForm, workingCopy } from './form';
import { paced } from './paced';

export const TUNING = ':tuning';

/** The past tournaments, the one in view, and the job that runs. */
class Lab {
  entries = $state.raw<TournamentEntry[]>([]);
  /** A tournament's id, TUNING, or null for the Lab's first page. */
  shown = $state<string | null>(null);
  report = $state.raw<Report | null>(null);
  /** `id` is as in `shown`, and null while a tournament is being planned. */
  job = $state.raw<{ id: string | null; progress?: LabProgress } | null>(null);
  /** What the dialog is setting up. */
  settingUp = $state<Topic['kind'] | null>(null);

  constructor() {
    const refresh = paced(async () => {
      if (this.job?.id === this.shown) await this.#read();
    });
    app.on('labProgress', (progress) => {
      if (!this.job) return;
      this.job = { ...this.job, progress };
      refresh().catch(showError);
    });
  }

  async list(): Promise<void> {
    this.entries = await app.host.listTournaments();
  }

  async show(id: string | null): Promise<void> {
    if (id !== this.shown) this.report = null;
    this.shown = id;
    await this.#read();
  }

  /** With the usual settings, so that it takes one click. A map in the editor is the one to judge. */
  async ask(kind: 'fairness' | 'change'): Promise<void> {
    if (kind === 'fairness' && !openMap.document) this.settingUp = kind;
    else
      await this.start(
        { kind },
        settingsOf({ ...usualForm(kind), maps: kind === 'fairness' ? [OPEN_MAP] : [] }),
      );
  }

  async start(topic: Topic, settings: LabSettings): Promise<void> {
    const id = await this.asJob(null, () => app.host.planTournament(topic, settings));
    this.settingUp = null;
    app.workspace = 'lab';
    // The dialog that waits for this must not wait for the games.
    this.play(id).catch(showError);
    await Promise.all([this.list(), this.show(id)]);
  }

  async play(id: string): Promise<void> {
    await this.asJob(id, async () => {
      await app.host.playTournament(id);
      // Within the job, or the last reading would pass for that of stopped games.
      if (id === this.shown) await this.#read();
    });
    if (id !== this.shown || app.workspace !== 'lab') toasts.show('The Lab’s games have ended.');
  }

  async asJob<Result>(id: string | null, work: () => Promise<Result>): Promise<Result> {
    if (this.job) throw new Error('The Lab is busy. Stop its games first.');
    this.job = { id };
    try {
      return await work();
    } finally {
      this.job = null;
    }
  }

  async remove({ id, title }: TournamentEntry): Promise<void> {
    if (!(await confirm('Delete these games?', `“${title}” and its report will be gone for good.`, 'Delete')))
      return;
    await app.host.deleteTournament(id);
    await Promise.all([this.show(null), this.list()]);
  }

  async watch(id: string, game: number): Promise<void> {
    const found = await waits.reading('Reading the game', () => app.host.tournamentGame(id, game));
    if (!found) return;
    const { end, ...toOpen } = found;
    await playtest.open(toOpen, end);
  }

  async keepBaseline(): Promise<void> {
    await app.host.keepBaseline(workingCopy());
    toasts.show('Kept. “Did my change help?” now compares with this version.');
  }

  async #read(): Promise<void> {
    const id = this.shown;
    if (id === null || id === TUNING) return;
    const report = await app.host.readTournament(id);
    // An earlier reading may answer later.
    if (id === this.shown && report.results.games.length >= (this.report?.results.games.length ?? 0))
      this.report = report;
  }
}

export const lab = new Lab();
