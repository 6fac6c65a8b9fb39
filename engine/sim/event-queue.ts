import { NONE } from '../map/lattice';

// A wheel with one linked list per tick. Events of later laps stay in their list until their tick comes.
const WHEEL = 4096;
const DUE = 0;
const KIND = 1;
const SUBJECT = 2;
const TICKET = 3;
const NEXT = 4;
const FIELDS = 5;

/** Events of one tick run in the order in which they were added. */
export interface EventQueue {
  heads: Int32Array;
  tails: Int32Array;
  pool: Int32Array;
  used: number;
  free: number;
  tickets: number;
}

export type EventHandler<Context> = (context: Context, kind: number, subject: number, ticket: number) => void;

export function createQueue(): EventQueue {
  const heads = new Int32Array(WHEEL).fill(NONE);
  return { heads, tails: heads.slice(), pool: new Int32Array(256 * FIELDS), used: 0, free: NONE, tickets: 0 };
}

/** Returns a ticket above 0. An event is cancelled by its subject forgetting the ticket. */
export function enqueue(queue: EventQueue, due: number, kind: number, subject: number): number {
  const event = allocate(queue);
  const { pool } = queue;
  queue.tickets = (queue.tickets % 0x3fffffff) + 1;
  pool[event + DUE] = due;
  pool[event + KIND] = kind;
  pool[event + SUBJECT] = subject;
  pool[event + TICKET] = queue.tickets;
  append(queue, due & (WHEEL - 1), event);
  return queue.tickets;
}

/** Runs the events of one tick. Handlers may only add events for later ticks. */
export function runTick<Context>(
  queue: EventQueue,
  tick: number,
  context: Context,
  handle: EventHandler<Context>,
): void {
  const slot = tick & (WHEEL - 1);
  let event = queue.heads[slot];
  if (event === NONE) return;
  queue.heads[slot] = NONE;
  queue.tails[slot] = NONE;
  while (event !== NONE) {
    const { pool } = queue;
    const next = pool[event + NEXT];
    if (pool[event + DUE] === tick) {
      pool[event + NEXT] = queue.free;
      queue.free = event;
      handle(context, pool[event + KIND], pool[event + SUBJECT], pool[event + TICKET]);
    } else {
      append(queue, slot, event);
    }
    event = next;
  }
}

function append({ heads, tails, pool }: EventQueue, slot: number, event: number): void {
  pool[event + NEXT] = NONE;
  if (tails[slot] === NONE) heads[slot] = event;
  else pool[tails[slot] + NEXT] = event;
  tails[slot] = event;
}

function allocate(queue: EventQueue): number {
  const recycled = queue.free;
  if (recycled !== NONE) {
    queue.free = queue.pool[recycled + NEXT];
    return recycled;
  }
  if (queue.used === queue.pool.length) {
    const grown = new Int32Array(queue.pool.length * 2);
    grown.set(queue.pool);
    queue.pool = grown;
  }
  queue.used += FIELDS;
  return queue.used - FIELDS;
}
