import { expect, test } from 'vitest';
import { modelSchema } from '../schema/art';
import { checkModels, indexModels, resolveModel } from './model-tree';

const entries = (models) =>
  Object.entries(models).map(([id, model]) => ({
    ...modelSchema.parse(model),
    id,
    place: { file: 'a.json', line: 3 },
  }));

test("a reused model keeps its own colours and the palette's, unless the part replaces them", () => {
  const models = entries({
    street: { parts: [{ model: 'hut' }, { model: 'hut', colors: { roof: '#333333' }, color: 'player' }] },
    palette: { colors: { wall: '#111111', roof: '#000000' } },
    hut: {
      colors: { roof: '#222222' },
      parts: [{ shape: 'box', color: 'wall' }, { shape: 'roof', color: 'roof' }, { shape: 'cone' }],
    },
  });
  const [plain, painted] = resolveModel(models[0], indexModels(models)).map(({ parts }) =>
    parts.map(({ color }) => color),
  );
  expect(plain.slice(0, 2)).toEqual(['#111111', '#222222']);
  expect(painted).toEqual(['#111111', '#333333', 'player']);
});

const many = (part) => ({ parts: [part], repeat: { count: 32 } });

test.each([
  [{ model: 'shed' }, 'uses the unknown model "shed"'],
  [{ shape: 'box', color: 'constructor' }, 'uses the unknown colour "constructor"'],
  [{ model: 'hut' }, 'holds itself, or nests more than 16 deep'],
  [many(many(many({ shape: 'box' }))), 'has more than 2000 shapes'],
])('a faulty model is refused with its place: %j', (part, reason) => {
  expect(() => checkModels(entries({ hut: { parts: [part] } }))).toThrow(`a.json:3: model "hut" ${reason}`);
});
