// What Electron's utility process runs. The build makes `desktop-engine.ts` a single file.
import { join } from 'node:path';
import { CacheFile } from './cache-file';
import { BUNDLE_FOLDER, homeFolder } from './install-paths';
import { runCompiled } from './run-compiled';

void runCompiled(join(BUNDLE_FOLDER, 'desktop-engine.cjs'), CacheFile.of(homeFolder(), 'engine.bin'));
