import type { Intent, Plan } from '../../../engine/lab/inspect/plans';
import { NONE, NORTH_WEST } from '../../../engine/map/lattice';
import type { Command } from '../../../engine/sim/commands/command';
import { takingTurns } from '../../../engine/util/turns';
import { app } from '../../shell/app.svelte';
import { confirm } from '../../ui/ask.svelte';
import { showError } from '../../ui/toasts.svelte';
import { isPlainWall } from '../../viewport/play/walls';
import type { Game } from '../game.svelte';
import { ask } from '../live.svelte';
import { play } from '../sound/cues';

const REFUSAL_MILLISECONDS = 5000;

/** What the user has selected or is placing in a game, and the orders that follow from it. */
export class Controls {
  selection = $state(NONE);
  /** The creature or soldier that was clicked. */
  fighter = $state.raw<{ id: number; good: number }>();
  intent = $state.raw<Intent>();
  buildMenuShown = $state(false);
  economyShown = $state(false);
  sitesShown = $state(false);
  /** Why the last order was refused, for a few seconds. */
  refusal = $state<string>();

  #withFlags = true;
  #refusalTimer: ReturnType<typeof setTimeout> | undefined;
  /** A quick second click must see what the first one did. */
  readonly #inTurn = takingTurns();
  #clicksUnderWay = $state(0);

  constructor(private readonly game: Game) {}

  get isBusy(): boolean {
    return (
      this.intent !== undefined ||
      this.buildMenuShown ||
      this.selection !== NONE ||
      this.fighter !== undefined
    );
  }

  cancel(): void {
    this.begin(undefined);
  }

  begin(intent: Intent | undefined): void {
    this.intent = intent;
    this.selection = NONE;
    this.fighter = undefined;
    this.buildMenuShown = false;
    this.refusal = undefined;
  }

  select(node: number): void {
    this.cancel();
    this.selection = node;
  }

  toggleBuildMenu(): void {
    const wasShown = this.buildMenuShown;
    this.cancel();
    this.buildMenuShown = !wasShown;
  }

  /** With a node, as if it were then clicked. */
  beginBuilding(type: number, node = NONE): void {
    const entry = this.game.content.buildings[type];
    const isRun = isPlainWall(entry);
    this.begin(
      isRun ? { kind: 'wall', type, rotation: 0, from: NONE } : { kind: 'build', type, rotation: 0 },
    );
    if (node !== NONE && (isRun || entry.size !== 'wall')) this.click(node);
  }

  beginRoad(node = NONE): void {
    this.begin({ kind: 'road', from: NONE, withFlags: this.#withFlags });
    if (node !== NONE) this.click(node);
  }

  setRoadFlags(withFlags: boolean): void {
    this.#withFlags = withFlags;
    if (this.intent?.kind === 'road') this.intent = { ...this.intent, withFlags };
  }

  get canTurn(): boolean {
    const { intent } = this;
    return (
      intent !== undefined && 'type' in intent && this.game.content.buildings[intent.type].size === 'wall'
    );
  }

  turn(): void {
    const { intent } = this;
    if (intent && 'rotation' in intent) this.intent = { ...intent, rotation: (intent.rotation + 1) % 6 };
  }

  /** Carries out the intent on a node. With `again`, a building or flag stays in hand. */
  click(node: number, again = false): void {
    this.#afterLastClick(() => this.#carryOut(node, again));
  }

  /** Also while a click is under way, since that may begin a road. */
  get canJoin(): boolean {
    return this.#hasRoadBegun || this.#clicksUnderWay > 0;
  }

  /** Ends the road in hand by the shortest way into the network. */
  join(): void {
    this.#afterLastClick(() => this.#hasRoadBegun && this.#carryOut(NONE, false));
  }

  get #hasRoadBegun(): boolean {
    return this.intent?.kind === 'road' && this.intent.from !== NONE;
  }

  #afterLastClick(action: () => unknown): void {
    this.#clicksUnderWay++;
    this.#inTurn(action)
      .catch(showError)
      .finally(() => this.#clicksUnderWay--);
  }

  /** Resolves to whether all were carried out. */
  async order(...commands: Command[]): Promise<boolean> {
    const { human } = this.game;
    if (human === null) return false;
    const refusal = await app.host.commandPlaytest(human, commands);
    this.game.pulse++;
    this.#acknowledge(refusal);
    return refusal === null;
  }

  /** Asks first if a building would burn. */
  async demolishSelection(): Promise<void> {
    const { human, content, lattice } = this.game;
    const place = await ask('place', [human, this.selection]);
    if (!place) return;
    const { node, occupier, owner } = place;
    const behind =
      occupier.kind === 'flag' && (await ask('place', [human, lattice.neighbour(node, NORTH_WEST)]));
    const doomed = behind ? behind.occupier : occupier;
    const entry = doomed.kind === 'building' && content.buildings[doomed.type];
    if (entry && owner === human && !(behind && entry.size === 'wall')) {
      const loss =
        entry.territory > 0 ? 'The land that only it holds is lost.' : 'The wares inside are lost.';
      const message = `${behind ? 'It goes with its flag. ' : ''}${loss} Its people walk to a warehouse.`;
      if (!(await confirm(`Demolish the ${entry.name.toLowerCase()}?`, message, 'Demolish'))) return;
    }
    if (await this.order({ type: 'demolish', node })) this.cancel();
  }

  async #carryOut(node: number, again: boolean): Promise<void> {
    const [{ human }, { intent }] = [this.game, this];
    const plan = intent && human !== null && (await ask('plan', [human, intent, node]));
    if (!plan) return;
    if (plan.refusal) return this.#acknowledge(plan.refusal);
    const isDone = await this.order(...plan.commands);
    if (isDone && this.intent === intent) this.intent = this.#after(intent, plan, again);
  }

  #after(intent: Intent, { goesOnFrom: from }: Plan, again: boolean): Intent | undefined {
    if (intent.kind === 'wall') return { ...intent, from };
    if (again && intent.kind !== 'road') return intent;
    return from === NONE ? undefined : { kind: 'road', from, withFlags: this.#withFlags };
  }

  #acknowledge(refusal: string | null): void {
    play(this.game.content, refusal ? 'refused' : 'ordered');
    this.refusal = refusal ?? undefined;
    clearTimeout(this.#refusalTimer);
    this.#refusalTimer = setTimeout(() => (this.refusal = undefined), REFUSAL_MILLISECONDS);
  }
}
