import { InputError } from '../map/input-error';
import type { WriteEvents, WriteTicket } from './write-api';

/** The host asks, since a cancel that the page sent could arrive after the write had begun. */
export async function refuseCancelled(page: WriteEvents, path: string, ticket?: WriteTicket): Promise<void> {
  if (ticket === undefined) return;
  // The work of a page that is gone is kept.
  const isCancelled = await Promise.resolve(page.isWriteCancelled(ticket)).catch(() => false);
  if (isCancelled) throw new InputError(path, 'was not written, as you asked');
}
