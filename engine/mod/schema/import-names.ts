import { z } from 'zod';
import { id } from './fields';

const names = z.record(z.string(), id).default({});

/** One foreign map format's names, each with its counterpart in the world. */
export const importNamesSchema = z.strictObject({ terrains: names, objects: names, resources: names });
