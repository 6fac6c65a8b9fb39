import { API_FILES } from '../../engine/script/api-files';
import { ModFile, Stored } from '../mod/mod-file.svelte';
import { API_MOD } from './api-mod';

export const apiFiles = Object.entries(API_FILES).map(
  ([name, text]) => new ModFile(API_MOD, name, new Stored(new TextEncoder().encode(text), name)),
);
