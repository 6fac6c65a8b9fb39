export const QUALITY_CHOICES = ['auto', 'low', 'medium', 'high'] as const;
export type QualityChoice = (typeof QUALITY_CHOICES)[number];
export type PresetName = Exclude<QualityChoice, 'auto'>;

/** What the user chose. */
export interface ViewSettings {
  quality: QualityChoice;
  /** Frames a second. */
  frameCap: number;
}

export const FRAME_CAPS = [15, 30, 60, 120];
export const DEFAULT_VIEW_SETTINGS: ViewSettings = { quality: 'auto', frameCap: 60 };

export interface Preset {
  /** A larger view is drawn at this many pixels, and stretched. */
  pixels: number;
  antialias: boolean;
  /** Terrains meet without blending, and water does not move. */
  plainGround: boolean;
  /** With fewer CSS pixels to a step than this, small things become silhouettes and lose their shadows. */
  detailPixels: number;
  /** What stands still casts a shadow of its own shape, and not a soft patch. */
  shapedShadows: boolean;
  /** The most for the models of a frame, with their shadows. */
  triangles: number;
  /** The most in a frame. Each has up to 12 triangles. */
  silhouettes: number;
  /** The most frames a second for what a running game does. */
  playFrames: number;
  /** The most of the time that slow frames of a running game may take. */
  playShare: number;
}

export const PRESETS: Record<PresetName, Preset> = {
  low: {
    pixels: 640 * 400,
    antialias: false,
    plainGround: true,
    detailPixels: 20,
    shapedShadows: false,
    triangles: 150_000,
    silhouettes: 12_000,
    playFrames: 15,
    playShare: 0.2,
  },
  medium: {
    pixels: 1920 * 1080,
    antialias: true,
    plainGround: false,
    detailPixels: 15,
    shapedShadows: false,
    triangles: 600_000,
    silhouettes: 20_000,
    playFrames: Infinity,
    playShare: 0.5,
  },
  high: {
    pixels: 3840 * 2160,
    antialias: true,
    plainGround: false,
    detailPixels: 15,
    shapedShadows: true,
    triangles: 1_200_000,
    silhouettes: 30_000,
    playFrames: Infinity,
    playShare: 0.5,
  },
};

/** `device` is WebGL's name for what draws. */
export function automaticPreset(device: string): PresetName {
  if (/swiftshader|llvmpipe|softpipe|software|basic render/i.test(device)) return 'low';
  return /nvidia|radeon (rx|pro)|apple|\barc\b/i.test(device) ? 'high' : 'medium';
}

export function deviceOf(gl: WebGL2RenderingContext): string {
  const names = gl.getExtension('WEBGL_debug_renderer_info');
  return String(gl.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
}
