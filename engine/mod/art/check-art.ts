import { InputError } from '../../map/input-error';
import type { Content, Origin } from '../content';
import { attemptEach, ModFault, type Report } from '../faults';
import { MAX_GLTF_TRIANGLES, readGltf } from '../gltf/read-gltf';
import { suggestName } from '../suggest';
import { indexModels, type ResolvedPart, resolveModel } from './model-tree';
import { pngSize } from './png-size';

const MAX_ICON_SIDE = 1024;

export function checkIcon(name: string, bytes: Uint8Array): void {
  const size = pngSize(bytes);
  if (!size) throw new InputError(name, 'is not a PNG picture');
  if (Math.max(size.width, size.height) > MAX_ICON_SIDE)
    throw new InputError(
      name,
      `is ${size.width}×${size.height}, but an icon's sides are at most ${MAX_ICON_SIDE}`,
    );
}

/** Reports each icon and glTF file that is named, and missing or unusable. */
export function checkArt({ wares, workers, buildings, models, assets }: Content, report: Report): void {
  const read = <Result>(
    entry: Origin,
    path: string,
    reader: (name: string, bytes: Uint8Array) => Result,
  ): Result => {
    const fault = (reason: string, suggestion: string): ModFault =>
      new ModFault(entry.lastOverride ?? entry.place, `${entry.id}: ${reason}`, {
        entry,
        word: path,
        suggestion,
      });
    if (!Object.hasOwn(assets, path))
      throw fault(
        `there is no file "${path}" under assets/`,
        suggestName(path, Object.keys(assets), 'Import the file.'),
      );
    try {
      return reader(path, assets[path]);
    } catch (error) {
      throw error instanceof InputError ? fault(`"${path}" ${error.reason}`, 'Export it again.') : error;
    }
  };
  attemptEach(
    report,
    [...wares, ...workers, ...buildings],
    (entry) => entry.icon !== undefined && read(entry, entry.icon, checkIcon),
  );

  const hasFile = ({ file, parts }: { file?: string; parts?: object[] }): boolean =>
    file !== undefined || (parts?.some(hasFile) ?? false);
  if (!models.some(hasFile)) return;
  const index = indexModels(models);
  attemptEach(report, models, (model) => {
    const trianglesIn = (parts: ResolvedPart[] = []): number =>
      parts.reduce((sum, { file, parts: inner, repeat, mirror }) => {
        const each = file === undefined ? trianglesIn(inner) : read(model, file, readGltf).triangles.length;
        return sum + each * (repeat?.count ?? 1) * 2 ** (mirror?.length ?? 0);
      }, 0);
    if (trianglesIn(partsOf(() => resolveModel(model, index))) > MAX_GLTF_TRIANGLES)
      throw new ModFault(
        model.place,
        `model "${model.id}" has more than ${MAX_GLTF_TRIANGLES} triangles from glTF files`,
        { entry: model, suggestion: 'Make it simpler.' },
      );
  });
}

/** None for a model that cannot be built, which `checkModels` has reported. */
function partsOf(resolve: () => ResolvedPart[]): ResolvedPart[] {
  try {
    return resolve();
  } catch {
    return [];
  }
}
