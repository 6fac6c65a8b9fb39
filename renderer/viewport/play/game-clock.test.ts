import { expect, test } from 'vitest';
import { GameClock } from './game-clock';

function runningClock() {
  const clock = new GameClock();
  clock.set(100, 20, 0);
  return clock;
}

test('it runs on between frames, and stops when the game falls silent', () => {
  const clock = runningClock();
  expect([clock.tickAt(100), clock.isRunning(100)]).toEqual([102, true]);
  expect([clock.tickAt(9000), clock.isRunning(9000)]).toEqual([108, false]);
});

test('a late frame does not turn it back, but a rewind does', () => {
  const clock = runningClock();
  clock.tickAt(200);
  clock.set(101, 20, 200);
  expect(clock.tickAt(200)).toBe(104);
  clock.set(40, 20, 200);
  expect(clock.tickAt(200)).toBe(40);
});

test('a pause shows its own tick, and repeating it asks for no frame', () => {
  const clock = runningClock();
  clock.tickAt(200);
  expect(clock.set(102, 0, 200)).toBe(true);
  expect([clock.tickAt(300), clock.isRunning(300)]).toEqual([102, false]);
  expect(clock.set(102, 0, 400)).toBe(false);
});
