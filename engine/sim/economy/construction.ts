import { NONE } from '../../map/lattice';
import type { Amount } from '../../mod/rule-types';
import { Due, NO_TICKET, schedule } from '../events';
import type { Game } from '../game';
import { notify } from '../notices';
import type { Building } from '../state';
import { get } from '../store';
import { seconds } from '../time';
import { networkChanged } from '../transport/network';
import { sendHome } from '../transport/travel';
import { openBuilding } from './buildings';
import { setInputs } from './demand';
import { requestHiring } from './hiring';

export function startConstruction(game: Game, site: Building, cost: readonly Amount[]): void {
  site.cost = site.unbuilt = cost.reduce((sum, { count }) => sum + count, 0);
  if (site.unbuilt === 0) {
    openBuilding(game, site);
    return;
  }
  setInputs(game, site, cost);
  reportProgress(site);
  networkChanged(game, site.owner);
}

/** Only a site that is sure of all its wares gets a builder, so that none waits while others could build. */
export function isSupplied(site: Building): boolean {
  return site.inputs.every(({ capacity, held, coming }) => held + coming >= capacity);
}

/** Call whenever a ware or the builder has arrived. */
export function continueConstruction(game: Game, site: Building): void {
  if (site.ticket !== NO_TICKET) return;
  const builder = site.builder === NONE ? null : get(game.state.units, site.builder);
  if (builder?.task === 'build' && site.inputs.some((input) => input.held > 0)) {
    site.idle = 'none';
    site.ticket = schedule(game, seconds(game.settings.economy.BUILD_SECONDS), Due.building, site.id);
    return;
  }
  reportProgress(site);
  if (!builder) requestHiring(game, site.owner);
}

export function buildNextWare(game: Game, site: Building): void {
  site.ticket = NO_TICKET;
  const input = site.inputs.find(({ held }) => held > 0);
  if (input) {
    input.held--;
    input.capacity--;
    site.unbuilt--;
    game.state.players[site.owner].ledger.used[input.good]++;
  }
  if (site.unbuilt > 0) {
    continueConstruction(game, site);
    return;
  }
  dismissBuilder(game, site);
  openBuilding(game, site);
  notify(game, site.owner, 'finished', site.node);
}

export function dismissBuilder(game: Game, site: Building): void {
  if (site.builder === NONE) return;
  const builder = get(game.state.units, site.builder);
  site.builder = NONE;
  sendHome(game, builder);
}

function reportProgress(site: Building): void {
  const lacking = site.inputs.find(({ capacity, held }) => held < capacity);
  site.idle = lacking ? 'noInput' : 'noBuilder';
  site.idleAbout = lacking ? lacking.good : NONE;
}
