import { Scene } from '../../../engine/lab/view/scene';
import { Watcher } from '../../../engine/lab/view/watcher';
import { type Lattice, latticeOf, NONE, SOUTH_EAST } from '../../../engine/map/lattice';
import type { MapData } from '../../../engine/map/map-data';
import { type JsonPath, objectOf, valueAt } from '../../../engine/mod/json-file';
import type { BuildingType } from '../../../engine/mod/rule-types';
import type { Position } from '../../../engine/mod/schema/scenario-fields';
import { typesOf } from '../../../engine/mod/tribe-types';
import { plotRefusal } from '../../../engine/script/scenario/placing';
import { tribeOf } from '../../../engine/sim/game';
import { nodeMeant } from '../../playtest/node-meant';
import { app } from '../../shell/app.svelte';
import type { Viewport, ViewportPointer } from '../../viewport/viewport-types';
import { idsIn } from '../actions';
import { editor } from '../editor.svelte';
import { changed, freeName, listOf } from '../rewrite';
import { type Grip, gripAt } from './grips';
import { refusalOf, settingOf, stage, type Staged } from './staging';

const REGION_RADIUS = 3;
const START_DISTANCE = 34;

export type Tool = 'select' | 'building' | 'road' | 'region';

/** A scenario's map, with the tools that place things on it. */
export class Board {
  tool = $state<Tool>('select');
  /** From 0. */
  player = $state(0);
  building = $state<string>();
  hovered = $state(NONE);
  /** Of the road that is being laid. */
  stops = $state.raw<number[]>([]);
  /** Where the button went down, while it is held. */
  drag = $state.raw<{ from: number; grip?: Grip }>();
  /** Why the last click did nothing. */
  refusal = $state<string>();
  scene = $state.raw<Scene>();
  readonly lattice: Lattice;
  #watcher: Watcher | undefined;
  #sceneKey = '';

  readonly scenario = $derived(editor.checked());
  /** As text, so that only a change on the map sets the game up again. */
  readonly #setting = $derived(this.scenario && JSON.stringify(settingOf(this.scenario)));
  readonly #result = $derived.by(() =>
    this.#setting === undefined
      ? 'one of the scenario’s forms has a mistake'
      : stage(
          app.content,
          JSON.parse(this.#setting) as NonNullable<Board['scenario']>,
          this.map,
          editor.difficulty,
        ),
  );
  readonly staged = $derived(typeof this.#result === 'string' ? undefined : this.#result);
  readonly obstacle = $derived(typeof this.#result === 'string' ? this.#result : undefined);

  /** What the chosen player can have. */
  readonly types = $derived.by(() => {
    const game = this.staged?.game;
    return game?.state.players[this.player] ? typesOf(game.rules, tribeOf(game, this.player)) : [];
  });
  readonly type = $derived(
    this.types.find(({ entry }) => entry.id === this.building) ??
      this.types.find(({ entry }) => !entry.storage),
  );

  constructor(readonly map: MapData) {
    this.lattice = latticeOf(map);
  }

  nodeOf = ([x, y]: Position): number => this.lattice.nodeAt(x, y);
  #positionOf = (node: number): Position => [this.lattice.x(node), this.lattice.y(node)];

  /** Brings the view up to date, by as little as has changed. */
  draw(viewport: Viewport, { game }: Staged): void {
    const seats = (this.scenario?.players ?? []).map(({ slot }, index) => ({
      start: (slot ?? index + 1) - 1,
    }));
    const key = JSON.stringify(seats);
    if (this.scene && this.#watcher && key === this.#sceneKey) {
      this.#watcher.follow(game);
      viewport.sceneChanged(this.scene.apply(this.#watcher.frame()));
      return;
    }
    const isFirst = !this.scene;
    this.#sceneKey = key;
    this.#watcher = new Watcher(game, this.map);
    this.scene = new Scene(this.map, seats);
    this.scene.apply(this.#watcher.frame());
    viewport.showScene(this.scene, game.rules.content);
    if (isFirst) viewport.focusNode(game.state.players[0].start, START_DISTANCE);
  }

  choose(tool: Tool): void {
    this.tool = tool;
    this.stops = [];
    this.drag = this.refusal = undefined;
  }

  plotRefusal(type: BuildingType, node: number): string | undefined {
    const game = this.staged?.game;
    const player = game?.state.players.at(this.player);
    return (
      (game && player && plotRefusal(game, player, type, { finished: true, soldiers: 1 }, node)) ?? undefined
    );
  }

  /** Where the dragged thing would land. */
  get landing(): number {
    const { drag, hovered, lattice } = this;
    const handle = drag?.grip?.handle;
    if (!handle || hovered === NONE || hovered === drag.from) return NONE;
    return lattice.nodeAt(
      handle.at[0] + lattice.x(hovered) - lattice.x(drag.from),
      handle.at[1] + lattice.y(hovered) - lattice.y(drag.from),
    );
  }

  /** Of the region that is being drawn. */
  get radius(): number {
    const { drag, hovered } = this;
    return (
      (drag && hovered !== NONE && Math.min(64, this.lattice.distance(drag.from, hovered))) || REGION_RADIUS
    );
  }

  take({ type, node, shift }: ViewportPointer, viewport: Viewport): void {
    const { scenario, scene, staged } = this;
    if (node !== this.hovered && type === 'move') this.refusal = undefined;
    this.hovered = type === 'leave' ? NONE : node;
    if (type === 'move' || type === 'leave') return;
    if (node !== NONE && scenario && scene && staged) {
      const roof = nodeMeant(scene, staged.game.rules.content, viewport.getCamera(), node);
      if (type === 'down') {
        this.drag = {
          from: node,
          grip: this.tool === 'select' ? gripAt(scenario, scene, node, roof) : undefined,
        };
        if (this.tool === 'select') editor.show({ item: this.drag.grip?.item });
        return;
      }
      if (type === 'up' && this.drag) this.#release(this.drag, roof, shift);
    }
    this.drag = undefined;
  }

  #release({ from, grip }: NonNullable<Board['drag']>, roof: number, goesOn: boolean): void {
    const { tool, hovered, landing, type } = this;
    const owner = this.player > 0 && { player: this.player + 1 };
    const next = (part: string): JsonPath => [part, listOf(editor.fields[part]).length];
    if (grip?.handle && landing !== NONE) {
      const item = objectOf(valueAt(editor.fields, grip.item));
      this.#put(
        grip.item,
        changed(item, [{ path: grip.handle.path, value: this.#positionOf(landing) }]),
        'move',
      );
    } else if (tool === 'building' && type) {
      this.#put(
        next('buildings'),
        { ...owner, building: type.entry.id, at: this.#positionOf(hovered) },
        'new building',
      );
    } else if (tool === 'region') {
      const id = freeName('region', 'region', idsIn('regions'));
      this.#put(['regions', id], { at: this.#positionOf(from), radius: this.radius }, 'new region');
    } else if (tool === 'road') {
      const isBuilding = [...(this.scene?.buildings.values() ?? [])].some(({ node }) => node === roof);
      const stop = isBuilding ? this.lattice.neighbour(roof, SOUTH_EAST) : hovered;
      if (this.stops.includes(stop)) return;
      const stops = [...this.stops, stop];
      if (stops.length === 1 || goesOn) this.stops = stops;
      else if (this.#put(next('roads'), { ...owner, path: stops.map(this.#positionOf) }, 'new road'))
        this.stops = [];
    }
  }

  /** Makes the change unless the game could not start with it. */
  #put(item: JsonPath, value: object, label: string): boolean {
    const fields = changed(editor.fields, [{ path: item, value }]);
    const scenario = editor.checked(fields);
    this.refusal =
      scenario && this.staged
        ? refusalOf(this.staged, stage(app.content, scenario, this.map, editor.difficulty), item)
        : 'a scenario holds no more of these';
    if (this.refusal !== undefined) return false;
    editor.write(label, fields);
    editor.show({ item });
    return true;
  }
}
