/** The files under `assets/` that entries can name. */
export const ASSET_ENDINGS = {
  images: ['.png'],
  audio: ['.ogg', '.mp3', '.wav', '.flac', '.opus'],
  gltf: ['.glb', '.gltf'],
};

/** What a scenario can show. An icon must be a PNG. */
export const PICTURE_ENDINGS = ['.png', '.jpg', '.jpeg', '.webp', '.svg'];

export type AssetKind = keyof typeof ASSET_ENDINGS;

export const isAssetKind = (kind: string): kind is AssetKind => Object.hasOwn(ASSET_ENDINGS, kind);
