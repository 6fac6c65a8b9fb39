import { appendFileSync, existsSync } from 'node:fs';
import { readdir, stat, truncate } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { version } from '../../../package.json';
import { type Report, REPORT_FORMATS } from '../../lab/report/report';
import { RULES_VERSION } from '../../lab/saves/versions';
import { type GameRecord, isPlayed, recordSchema } from '../../lab/tournament/outcome';
import { fixtureOf, type Plan, planSchema, type Shard } from '../../lab/tournament/plan';
import { hashSources, idOfPlan, packSources, type Study, unpackSources } from '../../lab/tournament/sources';
import { InputError } from '../../map/input-error';
import { JsonFile } from '../../mod/json-file';
import { refuseShipped } from '../file-access';
import { onFile } from '../file-errors';
import { readBytes } from '../read-folder';
import { writeFileSafely } from '../write-file';

const FOLDER_FORMAT = 1;
const PLAN = 'tournament.json';
const SOURCES = 'sources.zip';
const GAMES = /^games(-\d+-of-\d+)?\.jsonl$/;
const REPORT = /^report\.(html|csv|json)$/;
const NEW_LINE = 10;

const headSchema = z.object({
  format: z.literal(FOLDER_FORMAT),
  waystead: z.string(),
  rules: z.int(),
  /** A hash of the rules' version, the plan and the sources. */
  id: z.string(),
  sources: z.string(),
  plan: planSchema,
});

type Head = z.output<typeof headSchema>;

const namesIn = (path: string): Promise<string[]> => onFile(path, () => readdir(path));

/** A tournament on disk. Shards may share one, since each appends to a file of its own. */
export class ResultFolder {
  private constructor(
    readonly path: string,
    private readonly head: Head,
  ) {}

  get id(): string {
    return this.head.id;
  }

  get plan(): Plan {
    return this.head.plan;
  }

  static async open(path: string): Promise<ResultFolder> {
    if (!(await namesIn(path)).includes(PLAN))
      throw new InputError(path, `not a tournament: it has no ${PLAN}`);
    const file = new JsonFile(join(path, PLAN), await readBytes(join(path, PLAN)));
    file.refuseNewerFormat('tournament', FOLDER_FORMAT);
    const head = file.check(headSchema);
    if (idOfPlan(head.plan, head.sources, head.rules) !== head.id)
      throw new InputError(join(path, PLAN), 'was edited or is damaged, and no longer fits its games');
    return new ResultFolder(path, head);
  }

  /** Makes the folder, or takes up one that holds the very same study. Anything else in the way is refused. */
  static async create(path: string, study: Study): Promise<ResultFolder> {
    refuseShipped(path);
    const { plan } = study;
    const sources = hashSources(study.sources);
    const id = idOfPlan(plan, sources);
    const names = existsSync(path) ? await namesIn(path) : [];
    const head = {
      format: FOLDER_FORMAT,
      waystead: version,
      rules: RULES_VERSION,
      id,
      sources,
      plan,
    } as const;
    if (names.includes(PLAN)) {
      const there = (await ResultFolder.open(path)).head;
      if (there.id !== id)
        throw new InputError(
          path,
          `holds another tournament, with ${differenceOf(there, head)}; choose another folder`,
        );
    } else {
      const clash = names.find((name) => name === SOURCES || GAMES.test(name) || REPORT.test(name));
      if (clash) throw new InputError(join(path, clash), 'would be overwritten; choose another folder');
      await writeFileSafely(join(path, PLAN), `${JSON.stringify(head, null, 2)}\n`);
    }
    if (!names.includes(SOURCES)) await writeFileSafely(join(path, SOURCES), packSources(study));
    return new ResultFolder(path, head);
  }

  /** In milliseconds since 1970. */
  async madeAt(): Promise<number> {
    return (await onFile(this.path, () => stat(join(this.path, PLAN)))).mtimeMs;
  }

  async study(): Promise<Study> {
    const file = join(this.path, SOURCES);
    const unpacked = unpackSources(file, await readBytes(file), this.plan);
    if (hashSources(unpacked.sources) !== this.head.sources)
      throw new InputError(file, `does not hold the mods and maps that ${PLAN} was made with`);
    return { plan: this.plan, ...unpacked };
  }

  /** Its results can always be read, but only the same rules give the same games. */
  checkPlayable(): void {
    const { rules } = this.head;
    if (rules !== RULES_VERSION)
      throw new InputError(
        this.path,
        `its games need rules version ${rules}, and this Waystead has ${RULES_VERSION}`,
      );
  }

  /** A line that is torn or damaged is no record: its game counts as not played. */
  async records(): Promise<GameRecord[]> {
    const records: GameRecord[] = [];
    for (const name of (await namesIn(this.path)).filter((any) => GAMES.test(any)).sort()) {
      const file = join(this.path, name);
      const lines = new TextDecoder().decode(await readBytes(file)).split('\n');
      for (const [index, line] of lines.slice(0, -1).entries()) {
        const record = parseRecord(line);
        if (record && record.plan !== this.id)
          throw new InputError(file, 'is a game of another tournament', index + 1);
        if (record && this.#fits(record)) records.push(record);
      }
    }
    return records;
  }

  /** Gives the function that adds a record. It writes at once, so that being killed loses no finished game. */
  async openLog(shard?: Shard): Promise<(record: GameRecord) => Promise<void>> {
    const file = join(this.path, `games${shard ? `-${shard.index}-of-${shard.count}` : ''}.jsonl`);
    if (existsSync(file)) {
      const whole = (await readBytes(file)).lastIndexOf(NEW_LINE) + 1;
      await onFile(file, () => truncate(file, whole));
    }
    return (record) =>
      onFile(file, () => Promise.resolve(appendFileSync(file, `${JSON.stringify(record)}\n`)));
  }

  #fits({ game, outcome }: GameRecord): boolean {
    if (game > this.plan.games) return false;
    return !isPlayed(outcome) || outcome.players.length === fixtureOf(this.plan, game).seats.length;
  }
}

/** Gives the path of the page. */
export async function writeReport(folder: string, report: Report): Promise<string> {
  for (const [ending, textOf] of Object.entries(REPORT_FORMATS))
    await writeFileSafely(join(folder, `report.${ending}`), textOf(report));
  return join(folder, 'report.html');
}

function parseRecord(line: string): GameRecord | undefined {
  try {
    return recordSchema.safeParse(JSON.parse(line)).data;
  } catch {
    return undefined;
  }
}

function differenceOf(there: Head, here: Head): string {
  if (there.rules !== here.rules) return 'another version of the rules';
  if (there.sources !== here.sources) return 'other mods or maps';
  const keys = Object.keys(here.plan) as (keyof Plan)[];
  const differing = keys.filter((key) => JSON.stringify(there.plan[key]) !== JSON.stringify(here.plan[key]));
  return `other settings (${differing.join(', ')})`;
}
