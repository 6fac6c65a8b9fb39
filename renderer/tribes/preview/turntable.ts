import {
  CircleGeometry,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  PerspectiveCamera,
  Scene,
  Sphere,
  WebGLRenderer,
} from 'three';
import { rgbOf } from '../../viewport/color';
import { Instances } from '../../viewport/drawing/instances';
import { MODEL_ATTRIBUTES, modelGeometry, modelMaterial } from '../../viewport/drawing/model-shader';
import type { ModelMesh } from '../../viewport/models/build-model';
import { walkingPosture } from '../../viewport/play/poses';
import { playerColor } from '../../viewport/player-colors';

const FIELD_OF_VIEW = 30;
const FRAME_MILLISECONDS = 33;
const STEPS_PER_SECOND = 0.7;

/** One model on a patch of ground, drawn with the game's own shader, and only when something changed. */
export class Turntable {
  readonly #renderer: WebGLRenderer;
  readonly #scene = new Scene();
  readonly #camera = new PerspectiveCamera(FIELD_OF_VIEW, 1, 0.01, 500);
  readonly #ground = new Mesh(
    new CircleGeometry(1, 48).rotateX(-Math.PI / 2),
    new MeshBasicMaterial({ color: '#8fa663' }),
  );
  readonly #uniforms = { seconds: { value: 0 } };
  readonly #bounds = new Sphere();
  readonly #resizing = new ResizeObserver(() => this.#redraw());
  #model: Instances | undefined;
  #view = { yaw: -Math.PI / 6, pitch: 0.5, zoom: 1 };
  #working = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly canvas: HTMLCanvasElement) {
    this.#renderer = new WebGLRenderer({ canvas, alpha: true, antialias: true });
    this.#scene.add(this.#ground);
    this.#resizing.observe(canvas);
  }

  show(mesh: ModelMesh): void {
    this.#model?.object.removeFromParent();
    this.#model?.dispose();
    this.#model = new Instances(
      modelGeometry(mesh),
      modelMaterial(this.#uniforms, mesh, false),
      MODEL_ATTRIBUTES,
    );
    this.#scene.add(this.#model.object);
    const { center, radius } = mesh.bounds.getBoundingSphere(this.#bounds);
    this.#bounds.radius = Math.max(radius, 0.05);
    this.#ground.position.set(center.x, -0.002, center.z);
    const { min, max } = mesh.bounds;
    this.#ground.scale.setScalar(Math.hypot(max.x - min.x, max.z - min.z) * 0.6);
    this.#redraw();
  }

  /** Its moving parts run, and a person walks. */
  work(working: boolean): void {
    this.#working = working;
    this.#redraw();
  }

  turn(yaw: number, pitch: number, zoom = 1): void {
    const view = this.#view;
    view.yaw += yaw;
    view.pitch = MathUtils.clamp(view.pitch + pitch, 0.05, 1.5);
    view.zoom = MathUtils.clamp(view.zoom * zoom, 0.4, 3);
    this.#redraw();
  }

  dispose(): void {
    clearTimeout(this.#timer);
    this.#resizing.disconnect();
    this.#model?.dispose();
    this.#renderer.dispose();
    // A page may hold only a few contexts, and the map's must not be the one to go.
    this.#renderer.forceContextLoss();
  }

  #redraw(): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.#draw();
      if (this.#working) this.#redraw();
    }, FRAME_MILLISECONDS);
  }

  #draw(): void {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const model = this.#model;
    if (!model || width * height === 0) return;
    const seconds = this.#working ? performance.now() / 1000 : 0;
    const { legs, leftArm, rightArm } = walkingPosture(seconds * STEPS_PER_SECOND);
    this.#uniforms.seconds.value = seconds;
    model.push(0, 0, 0, 0);
    model.push(1, 1, 0, 0);
    model.push(...rgbOf(playerColor(0)), this.#working ? seconds : -1);
    model.push(1, 1, 1, legs);
    model.push(0, 0, leftArm, rightArm);
    model.commit();

    const camera = this.#camera;
    const { yaw, pitch, zoom } = this.#view;
    camera.aspect = width / height;
    camera.updateProjectionMatrix();
    const distance =
      (this.#bounds.radius * zoom * 1.12) /
      Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2)) /
      Math.min(1, camera.aspect);
    camera.position.setFromSphericalCoords(distance, Math.PI / 2 - pitch, yaw).add(this.#bounds.center);
    camera.lookAt(this.#bounds.center);
    this.#renderer.setDrawingBufferSize(width, height, devicePixelRatio);
    this.#renderer.render(this.#scene, camera);
  }
}
