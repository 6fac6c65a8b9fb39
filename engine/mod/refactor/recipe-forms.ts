import { isJsonObject, type JsonObject } from '../json-file';

/** The fields of a recipe's short form, each with the step that it stands for. */
const SHORT_FORM = Object.entries({ inputs: 'consume', time: 'wait', outputs: 'produce' });

export function asSteps({ when, ...recipe }: JsonObject): JsonObject {
  const steps = SHORT_FORM.filter(([field]) => field in recipe).map(([field, step]) => ({
    [step]: recipe[field],
  }));
  return { ...(when !== undefined && { when }), steps };
}

/** Undefined for steps that the short form cannot say. */
export function asShortForm({ steps, ...recipe }: JsonObject): JsonObject | undefined {
  const left = Array.isArray(steps) ? steps.filter(isJsonObject) : [];
  for (const [field, step] of SHORT_FORM)
    if (left.length > 0 && step in left[0]) recipe[field] = left.shift()?.[step];
  return left.length === 0 && 'time' in recipe ? recipe : undefined;
}
