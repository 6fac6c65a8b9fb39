import {
  type Camera,
  LinearSRGBColorSpace,
  Mesh,
  NoBlending,
  type Object3D,
  PlaneGeometry,
  ShaderMaterial,
  WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import type { Preset } from './quality';

const MAX_PIXEL_RATIO = 2;
const SAMPLES = 4;

/** Puts frames on a canvas. A context cannot change its antialiasing, so that is done in a target of its own. */
export class Screen {
  readonly renderer: WebGLRenderer;
  readonly gl: WebGL2RenderingContext;
  readonly #smooth = new WebGLRenderTarget(1, 1, { samples: SAMPLES, resolveDepthBuffer: false });
  readonly #copy = new Mesh(
    new PlaneGeometry(2, 2),
    new ShaderMaterial({
      uniforms: { frame: { value: this.#smooth.texture } },
      vertexShader: 'void main() { gl_Position = vec4(position, 1.0); }',
      fragmentShader:
        'uniform sampler2D frame; void main() { gl_FragColor = texelFetch(frame, ivec2(gl_FragCoord), 0); }',
      blending: NoBlending,
      depthTest: false,
    }),
  );

  constructor(readonly canvas: HTMLCanvasElement) {
    this.renderer = new WebGLRenderer({ canvas, alpha: true });
    this.gl = this.renderer.getContext() as WebGL2RenderingContext;
    // Ground, shadows and models are drawn in the order in which they were added.
    this.renderer.sortObjects = false;
    // Our shaders convert no colours. With the target's colour space, both share their programs.
    this.renderer.outputColorSpace = LinearSRGBColorSpace;
    this.renderer.info.autoReset = false;
    this.#copy.frustumCulled = false;
  }

  /** Returns the pixels drawn to a CSS pixel. It clears the canvas, so call it just before a frame. */
  fit({ width, height }: { width: number; height: number }, { pixels }: Preset): number {
    const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO, Math.sqrt(pixels / (width * height)));
    const { canvas } = this;
    if (canvas.width !== Math.floor(width * ratio) || canvas.height !== Math.floor(height * ratio))
      this.renderer.setDrawingBufferSize(width, height, ratio);
    return ratio;
  }

  draw(things: Object3D, camera: Camera, { antialias }: Preset): void {
    const { renderer, canvas } = this;
    renderer.info.reset();
    if (!antialias) {
      this.#smooth.dispose();
      renderer.render(things, camera);
      return;
    }
    this.#smooth.setSize(canvas.width, canvas.height);
    renderer.setRenderTarget(this.#smooth);
    renderer.render(things, camera);
    renderer.setRenderTarget(null);
    renderer.render(this.#copy, camera);
  }

  dispose(): void {
    for (const part of [this.#smooth, this.#copy.geometry, this.#copy.material, this.renderer])
      part.dispose();
    // A page may hold only a few contexts, and the browser frees a dropped one late.
    this.renderer.forceContextLoss();
  }
}
