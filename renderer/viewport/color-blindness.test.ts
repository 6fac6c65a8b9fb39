import {
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  converter,
  type Rgb,
} from 'culori';
import { describe, expect, test } from 'vitest';
import { NIGHT_TO_GOLD, SEA_TO_SNOW } from '../map/overlays/ramp';
import { PLAYER_COLORS } from './player-colors';

const [rgb, linear, lab] = [converter('rgb'), converter('lrgb'), converter('lab65')];
const distance = differenceCiede2000();

/** Machado's matrices are for linear light, but the filters apply them to whatever they take for sRGB. */
const inLinearLight = (filter: (color: Rgb) => Rgb) => (color: string) => {
  const { r, g, b } = filter({ ...linear(color)!, mode: 'rgb' });
  const [red, green, blue] = [r, g, b].map((value) => Math.min(1, Math.max(0, value)));
  return rgb({ mode: 'lrgb', r: red, g: green, b: blue });
};

const VISIONS = {
  'full colour vision': (color: string) => rgb(color)!,
  deuteranopia: inLinearLight(filterDeficiencyDeuter(1)),
  protanopia: inLinearLight(filterDeficiencyProt(1)),
  tritanopia: inLinearLight(filterDeficiencyTrit(1)),
};

describe.each(Object.entries(VISIONS))('with %s', (_name, see) => {
  const alike = (colors: readonly string[], least: number) =>
    colors.flatMap((one, at) =>
      colors
        .slice(at + 1)
        .flatMap((other) => (distance(see(one), see(other)) < least ? `${one} ${other}` : [])),
    );

  // In CIEDE2000, where about 2 can just be told apart side by side.
  test.each([
    [4, 20],
    [8, 14],
    [16, 9],
  ])('the colours of %i players are at least %i apart', (players, least) => {
    expect(alike(PLAYER_COLORS.slice(0, players), least)).toEqual([]);
  });

  test.each([[NIGHT_TO_GOLD], [SEA_TO_SNOW]])('the bands of %j differ, and grow lighter', (ramp) => {
    expect(alike(ramp, 8)).toEqual([]);
    const lightness = ramp.map((color) => lab(see(color)).l);
    expect(lightness.slice(1).filter((light, below) => light < lightness[below] + 5)).toEqual([]);
  });
});
