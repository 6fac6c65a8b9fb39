// The script API, imported as 'waystead'. Scripts have no files, network or clock, and `Math.random` is seeded.
// They keep nothing between calls except their `memory`, which must be plain JSON.

export * from './scenario';

/** A place on the map. */
export type Node = number;

/* eslint-disable @typescript-eslint/no-empty-object-type -- Both are filled from the loaded mods. */
/** The loaded mods' ids, by section. */
export interface Ids {}
/** The loaded tables' rows, by path. */
export interface Tables {}
/* eslint-enable @typescript-eslint/no-empty-object-type */

/** The id of an entry in a section, such as `Id<'terrains'>`. */
export type Id<Section extends string> = Section extends keyof Ids ? Ids[Section] : string;
/** The id of a ware or a worker. */
export type GoodId = Id<'wares' | 'workers'>;
export type BuildingId = Id<'buildings'>;
/** By id. What is missing counts as 0. */
export type Counts<Key extends string = GoodId> = Partial<Record<Key, number>>;

/** The default export of an AI's script. */
export interface Agent<Memory> {
  /** Raise it when the shape of `Memory` changes: a running game then calls `start` again on hot reload. */
  memoryVersion: number;
  /** The notices that wake it before its time. */
  wakesOn: NoticeKind[];
  start(game: Game): Memory;
  /** Called before its next turn, once scripts or tables were reloaded and its memory was kept. */
  reloaded?(game: Game, memory: Memory): void;
  /** Returns the game seconds to sleep. */
  think(game: Game, memory: Memory, notices: Notice[]): number;
  /** What the app and `waystead play` show of it. It must not change the memory. */
  inspect?(memory: Memory): Inspection;
}

/** A plan that the inspector can show on the map. */
export interface Drawing {
  title: string;
  /** The labels repeat along the nodes of `game.ring`, and each gets a colour. A radius of 0 is a single node. */
  rings: { centre: Node; radius: number; labels: string[] }[];
}

export interface Inspection {
  /** `unitKind` says what the units are, and `stopped` why a behaviour does not run. */
  behaviours: { name: string; units: number; indicators: unknown; unitKind?: string; stopped?: string }[];
  /** The buildings that it means to build, next first. */
  requests?: {
    building: BuildingId;
    priority: number;
    /** Who asked, and what for. */
    behaviour: string;
    aim?: string;
    node?: Node;
    blocker?: string;
  }[];
  /** Each is offered as an overlay. */
  drawings?: Drawing[];
  /** What it wants and cannot have, each with the cause. */
  blockers: string[];
}

/** Why something was done, or could not be. */
export interface Reason {
  behaviour: string;
  summary: string;
  node?: Node;
  /** What stands in the way, if it could not be done. */
  blocker?: string;
  options?: { label: string; score: number; node?: Node }[];
  /** The cells that decided, such as `ai/expand.PRIORITY`. */
  cells?: string[];
  /** Adds the sites of the last `findSite` as options, with what each term's cell gave them. */
  withLastSearch?: boolean;
  /** The cells behind that search's own costs. */
  termCells?: Partial<Record<'distance' | 'road' | 'wasted space', string>>;
  /** Whose request it serves, and what for. */
  wantedBy?: { behaviour: string; aim?: string };
}

/** What a scenario has told the AI. */
export interface Orders {
  /** Names of behaviours, in lower case. */
  switchedOff: string[];
  /** The engine refuses these. */
  forbidden: BuildingId[];
  /** New since they were last taken. */
  requests: { building: BuildingId; priority: number | null; position: Node | null }[];
  /** An enemy building to go for. */
  target: Node | null;
}

export type NoticeKind =
  | 'finished'
  | 'landGained'
  | 'destroyed'
  | 'steered'
  | 'settled'
  | 'noWay'
  | 'exploredAll'
  | 'foundWares'
  | 'foundSoldier'
  | 'foundMap'
  | 'foundOutpost'
  | 'ambushed'
  | 'attacked'
  | 'captured'
  | 'lost'
  | 'cleared'
  | 'defeated';

export interface Notice {
  kind: NoticeKind;
  node: Node;
  /** What a hut gave. */
  gift?: { good: GoodId; count: number };
}

/**
 * A weight table's rows, such as `table('ai/expand').MAX_SITES`. A row gives its cell in the column of the player's
 * level (`easy`, `normal`, `hard`) or, where that is empty, its `value`. A misspelt row is an error.
 */
// eslint-disable-next-line @typescript-eslint/no-redundant-type-constituents -- A mod's typings add the tables.
export function table<Path extends keyof Tables | (string & {})>(
  path: Path,
): Path extends keyof Tables ? Tables[Path] : Readonly<Record<string, number>>;

/** The default exports of all scripts named `*.behaviour.ts` in the folder of the AI's script, by path. */
export function addedBehaviours<Behaviour>(): readonly Behaviour[];

/** Writes to the playtest's console. */
export function log(...values: unknown[]): void;

/** The player's tribe, with what follows from its data. */
export const tribe: Tribe;

export interface Tribe {
  id: string;
  /** Every type that it can build, start with or upgrade to. */
  buildings: Record<BuildingId, BuildingInfo>;
  /** Every ware and worker that it makes, uses or starts with. */
  goods: Record<GoodId, GoodInfo>;
  settler: GoodId;
  builder: GoodId;
  soldier: GoodId;
  packAnimal: GoodId | null;
}

export interface GoodInfo {
  name: string;
  isWorker: boolean;
  /** The stock below which it is needed, at the start of a game. */
  targetStock: number;
  /** What a warehouse makes this worker from. */
  cost: Counts;
  /** The types that make it. */
  makers: BuildingId[];
  /** The worker who becomes this one. */
  junior: GoodId | null;
}

export interface BuildingInfo {
  id: BuildingId;
  name: string;
  size: 'small' | 'medium' | 'large' | 'mine' | 'wall';
  /** False for what can only be started with or upgraded to. */
  buildable: boolean;
  /** For an upgrade, what the upgrade costs. */
  cost: Counts;
  crew: GoodId[];
  housing: number;
  storage: boolean;
  territory: number;
  garrison: number;
  upgradesTo: BuildingId | null;
  upgradeOf: BuildingId | null;
  /** Per minute at full pace. */
  makes: Counts;
  /** Per minute at full pace. Any of the goods will do. */
  uses: { goods: GoodId[]; perMinute: number }[];
  /** What it needs on the map, and does not put there itself. */
  gathers: MapNeed[];
  /** What it puts on the map for others, by the `key` of their need. */
  renews: Counts<string>;
  /** Whether it raises soldiers' levels. */
  trains: boolean;
  gate: boolean;
  shoots: boolean;
}

export interface MapNeed {
  /** Names the need, such as `tag:timber`. */
  key: string;
  feature: Feature;
  /** All tags of the objects that will do. */
  tags: string[];
  reach: number;
  perMinute: number;
}

/** Something on the map that can be counted, as far as the player has explored. */
export type Feature =
  /** Objects with a tag, and those that will grow into one. */
  | { tag: string }
  /** Units of a resource. */
  | { resource: string }
  /** Free nodes whose terrain has a tag. */
  | { ground: string }
  /** The player's buildings and sites of these types. */
  | { buildings: BuildingId[] }
  /** Nodes. `free` land can be walked on, and is neither held nor about to be claimed by the player. */
  | { land: 'free' | 'enemy' };

export interface SiteTerm {
  feature: Feature;
  reach: number;
  /** Added to the score in full once the count reaches `enough`, and in proportion below that. */
  weight: number;
  enough: number;
  /** A site with a count outside these is ruled out. */
  atLeast?: number;
  atMost?: number;
  /** Counts only what lies outside everyone's borders. */
  unclaimed?: boolean;
  /** The cell that its weight comes from, for explanations. */
  cell?: string;
}

export interface SiteQuery {
  building: BuildingId;
  terms: SiteTerm[];
  /** Each circle of `spacing` steps around the node costs `weight`. Nothing beyond `within` steps is taken. */
  near?: { node: Node; weight: number; spacing?: number; within?: number };
  /** The cost of each step of new road, and the longest road. */
  roadStepCost: number;
  maxRoadSteps: number;
  /** The cost of each size by which the plot is larger than needed. */
  wasteCost: number;
}

export interface Site {
  node: Node;
  score: number;
  /** From the site's flag to the road network; empty if the flag is on it already. */
  road: Node[];
}

/** Why a search found nothing: no plot of the size, none with what a term asks for, or none that a road can reach. */
export type SiteLack = { lack: 'space' } | { lack: 'feature'; term: number } | { lack: 'road' };

export type IdleReason =
  | 'none'
  | 'noBuilder'
  | 'noWorker'
  | 'noInput'
  | 'notNeeded'
  | 'nothingInReach'
  | 'nobodyToTrain'
  | 'outputBlocked'
  | 'paused';

export interface BuildingState {
  node: Node;
  type: BuildingId;
  finished: boolean;
  idle: IdleReason;
  /** The percentage of recent time that it worked. */
  productivity: number;
  soldiers: number;
  soldiersWanted: number;
  /** By road, to the nearest warehouse. */
  stepsHome: number;
}

export interface BuildingFilter {
  types?: BuildingId[];
  idle?: IdleReason;
}

export interface Survey {
  /** In warehouses, and promised to nobody. */
  stock: Counts;
  /** Workers and their tools that open posts wait for. */
  lacking: Counts;
  /** What construction sites still wait to be promised. */
  owed: Counts;
  /** Construction sites included. */
  buildings: Counts<BuildingId>;
  unfinished: Counts<BuildingId>;
  /** Those that have nothing in reach, and have hardly worked of late. */
  stalled: Counts<BuildingId>;
  /** Those that lack an input or a worker, and have hardly worked of late. */
  starved: Counts<BuildingId>;
  /** Those that rest because nobody needs what they make. */
  resting: Counts<BuildingId>;
  /** All that are unfinished. */
  sites: number;
  /** Buildings that hold land. */
  outposts: number;
  /** Finished outposts for which no soldier could be found. */
  unmanned: number;
  land: number;
  people: number;
  /** Null if the tribe has no population cap. */
  housing: number | null;
  /** All of them, and those in warehouses. */
  soldiers: number;
  spareSoldiers: number;
  /** The workers who come only of experience, wherever they are. */
  seniors: Counts;
  /** The oldest warehouse, or null while there is none. */
  home: Node | null;
  /** Where the player started or settled. */
  start: Node;
}

export interface RoadFaults {
  /** Buildings that no road joins to a warehouse. */
  cutOff: { building: Node; flag: Node; holdsLand: boolean }[];
  /** Flags that lead nowhere. */
  deadEnds: Node[];
  /** The flags of congested roads, worst first. */
  jammed: Node[];
  /** Nodes at which roads longer than asked for can be split. */
  splits: Node[];
}

export interface TownSite {
  node: Node;
  /** Its worth, depreciated by the turns that it takes to get there and build. */
  score: number;
  worth: number;
  turns: number;
  /** Each value is the plots that a town of that size works, plus all bonuses. */
  sizes: { size: number; value: number; food: number; materials: number }[];
  /** By row of `ai/site-bonuses.csv`. */
  bonuses: Counts<string>;
}

/** A scout or the settler wagon. */
export interface RoverState {
  /** What commands call a scout. */
  number: number;
  node: Node;
  order: 'wait' | 'go' | 'explore' | 'return' | 'settle';
  target: Node | null;
  /** What gave an exploring scout its target. */
  aim: 'none' | 'searchMap' | 'hut' | 'local';
}

export interface Scouting {
  /** Null once the player has settled. */
  wagon: RoverState | null;
  scouts: RoverState[];
  /** The map's nodes, and the share of them, from 0 to 1, that the player has never seen. */
  area: number;
  unexploredShare: number;
  turnSeconds: number;
}

/** How a scout explores. */
export interface Habits {
  /** It takes no target this close to that of another scout. */
  claimRadius: number;
  /** A target further away hands over to local exploring. With 0 it only explores locally. */
  farSteps: number;
  /** Values of the search map this close to the highest count as highest too. */
  slack: number;
  /** In local exploring: the steps that each unknown node around a target is worth. */
  unknownWeight: number;
  /** It takes no target further from home; 0 for no limit. */
  range: number;
  visitsHuts: boolean;
}

export interface Garrison {
  node: Node;
  /** Places for soldiers, those who are in or coming, and those who are wanted. */
  room: number;
  soldiers: number;
  wanted: number;
  atFront: boolean;
  /** Whether the creatures of a lair in sight can reach its land. */
  nearLair: boolean;
  /** Whether it takes wares to raise its soldiers, which pausing stops; null if it cannot. */
  trains: boolean | null;
  /** Null if no enemy stronghold is in sight. */
  stepsToEnemy: number | null;
}

/** Something that can be attacked. Strengths add up, and the higher sum tends to win. */
export interface Prospect {
  node: Node;
  /** Of walls, only those that shoot are listed. */
  kind: 'outpost' | 'warehouse' | 'wall' | 'lair';
  /** A player, from 0; -1 for a lair. */
  owner: number;
  defenders: number;
  /** The strength of all defenders together. Garrisons near it may send more. */
  defence: number;
  /** The strength of each soldier who could be sent, in the order in which they would go. */
  soldiers: number[];
  /** How many of the player's soldiers are attacking it already. */
  underWay: number;
}

export type Command =
  | { type: 'build'; building: BuildingId; node: Node; rotation?: number }
  | { type: 'placeFlag'; node: Node }
  /** From a flag, node by node. A flag is placed at its end. */
  | { type: 'buildRoad'; path: Node[] }
  /** The building, flag or road at the node. */
  | { type: 'demolish'; node: Node }
  /** The strongest that garrisons in range can spare. */
  | { type: 'attack'; node: Node; soldiers: number }
  /** Calls off the attack on the node. */
  | { type: 'retreat'; node: Node }
  | { type: 'upgrade'; node: Node }
  | { type: 'pause'; node: Node; paused: boolean }
  /** 0 low, 1 normal, 2 high: who gets scarce wares first. */
  | { type: 'setPriority'; node: Node; priority: number }
  | { type: 'setGarrison'; node: Node; soldiers: number }
  /** How many soldiers each outpost wants once it is finished; 0 fills it. */
  | { type: 'setNewGarrison'; soldiers: number }
  | { type: 'setStorage'; node: Node; good: GoodId; policy: 'accept' | 'refuse' | 'clear' }
  /** Carriers take the first of these first. */
  | { type: 'setTransportOrder'; wares: GoodId[] }
  /** From 0 to 10; 5 at the start. */
  | { type: 'setShare'; ware: GoodId; building: BuildingId; share: number }
  | { type: 'setTargetStock'; good: GoodId; count: number }
  /** At a warehouse. */
  | { type: 'trainScout'; node: Node }
  | { type: 'sendScout'; scout: number; node: Node }
  /** The scout chooses its own targets, turn by turn, until it gets another order or finds none. */
  | { type: 'explore'; scout: number; habits?: Habits }
  | { type: 'recallScout'; scout: number }
  | { type: 'moveWagon'; node: Node }
  /** The wagon drives there, and raises the headquarters. */
  | { type: 'settle'; node: Node }
  | { type: 'setSoldierShare'; percent: number };

/** The game as one player sees it. Each call crosses into the engine, so ask for much at once. */
export interface Game {
  /** Game seconds since the start. */
  readonly time: number;
  /** Returns null if it was carried out, and otherwise why not. */
  command(command: Command): string | null;
  survey(): Survey;
  buildings(filter: BuildingFilter): BuildingState[];
  /** The best plot in the player's land that a road can reach. */
  findSite(query: SiteQuery): Site | SiteLack;
  count(feature: Feature, node: Node, reach: number): number;
  /** The node that lies some steps from `from` towards the middle of the map. */
  towardCentre(from: Node, steps: number): Node;
  /** The nodes at a distance, clockwise, each with the rotation of a wall piece that runs along the ring. */
  ring(centre: Node, radius: number): { node: Node; rotation: number }[];
  /** What the player sees and can send soldiers against, or is attacking. */
  targets(): Prospect[];
  /** The outposts that face an enemy or a lair, train or hold more than one soldier, nearest to `focus` or else to an enemy first. */
  garrisons(focus: Node | null): Garrison[];
  /**
   * Throws the dice over a decision matrix: a table whose rows are states and whose columns are actions. Each action
   * has the highest of its weights in the given states. The action is null if all are 0.
   */
  decide(path: string, states: string[]): { action: string | null; odds: Record<string, number> };
  scouting(): Scouting;
  /**
   * The best few places for a town, best first, by the tables `ai/site-*.csv`. For the wagon they are `leastSteps`
   * from land that others hold. Later they are flags, that many steps by road from every warehouse.
   */
  townSites(leastSteps: number): TownSite[];
  roadFaults(longestRoad: number): RoadFaults;
  /** A road from a flag to the network, or null. */
  planRoad(flag: Node, maxSteps: number): Node[] | null;
  /** A road from the first of the flags that has one, to a flag that the network takes `detour` times as far to reach, or null. */
  planShortcut(flags: Node[], maxSteps: number, detour: number): Node[] | null;
  /** Call it at the start, and on a `steered` notice. */
  takeOrders(): Orders;
  /** The function runs only while somebody is watching, so it must change nothing, and cannot call the game. */
  explain(reasonOf: () => Reason): void;
  /** Reports a caught error with its file and line, as if it had stopped the script. */
  report(error: unknown): void;
}
