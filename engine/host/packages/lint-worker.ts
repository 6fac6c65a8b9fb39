// The type check takes seconds, so it runs where it holds up nothing and can be cancelled.
import { parentPort, workerData } from 'node:worker_threads';
import type { ModFiles } from '../../mod/content';
import { lintFiles } from '../lint/lint-files';

void lintFiles(workerData as ModFiles[]).then(({ problems }) => parentPort?.postMessage(problems));
