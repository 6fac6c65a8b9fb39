import { CustomBlending, Group, type IUniform, OneFactor, PlaneGeometry, ShaderMaterial } from 'three';
import { SUN } from '../light';
import { silhouetteOf } from '../models/silhouette';
import { NODES_GLSL } from '../terrain/terrain-shader';
import type { Figure } from './figure';
import { Instances } from './instances';
import { SHADOW_COLUMNS, ShadowAtlas } from './shadow-atlas';

/** A shaped shadow is a grid of this many squares a side, so that it bends with the ground. */
const SEGMENTS = 2;
export const SHADOW_TRIANGLES = 2 * SEGMENTS ** 2;

const GROUND_GLSL = /* glsl */ `
  ${NODES_GLSL}
  float groundHeight(vec2 spot) {
    vec2 corner = floor(slanted(spot));
    vec2 f = slanted(spot) - corner;
    float far = step(1.0, f.x + f.y);
    vec2 weights = mix(f, 1.0 - f.yx, far);
    return HEIGHT_SCALE * (
      atNode(relief, nodeOfSlanted(corner + far)).r * (1.0 - weights.x - weights.y) +
      atNode(relief, nodeOfSlanted(corner + vec2(1.0, 0.0))).r * weights.x +
      atNode(relief, nodeOfSlanted(corner + vec2(0.0, 1.0))).r * weights.y);
  }

  vec4 onGround(vec2 spot, float radius) {
    vec4 seen = viewMatrix * vec4(spot.x, groundHeight(spot), spot.y, 1.0);
    // Pulled along the line of sight, it keeps its place on screen and clears the bumps that it spans.
    seen.xyz -= normalize(seen.xyz) * (0.1 + radius * 0.7);
    return projectionMatrix * seen;
  }
`;

const SHADE = '0.09, 0.13, 0.2';

const PATCH = {
  vertexShader: /* glsl */ `
    ${GROUND_GLSL}
    // East, south, radius and height of what casts it.
    attribute vec4 caster;
    varying vec2 vOffset;
    const vec2 AWAY = normalize(vec2(${-SUN.x}, ${-SUN.z}));

    void main() {
      vOffset = position.xy;
      float reach = caster.w * 0.25 + caster.z * 0.08;
      vec2 spot = caster.xy + AWAY * (reach + position.x * (caster.z + reach * 0.8))
        + vec2(AWAY.y, -AWAY.x) * position.y * caster.z;
      gl_Position = onGround(spot, caster.z);
    }
  `,
  fragmentShader: /* glsl */ `
    varying vec2 vOffset;

    void main() {
      gl_FragColor = vec4(${SHADE}, 0.4 * (1.0 - smoothstep(0.35, 1.0, dot(vOffset, vOffset))));
    }
  `,
};

const SHAPED = {
  vertexShader: /* glsl */ `
    ${GROUND_GLSL}
    // East, south, half the side, and the cell.
    attribute vec4 caster;
    varying vec2 vAt;
    const float COLUMNS = ${SHADOW_COLUMNS}.0;

    void main() {
      vec2 offset = vec2(position.x, -position.y);
      float row = floor((caster.w + 0.5) / COLUMNS);
      vAt = (vec2(caster.w - row * COLUMNS, row) + offset * 0.5 + 0.5) / COLUMNS;
      gl_Position = onGround(caster.xy + offset * caster.z, caster.z * 0.6);
    }
  `,
  fragmentShader: /* glsl */ `
    uniform sampler2D shapes;
    varying vec2 vAt;

    void main() {
      gl_FragColor = vec4(${SHADE}, 0.42 * texture2D(shapes, vAt).r);
    }
  `,
};

function layerOf(shaders: typeof PATCH, uniforms: Record<string, IUniform>, segments: number): Instances {
  const material = new ShaderMaterial({ ...shaders, uniforms, depthWrite: false });
  // Blended, yet listed with the solid things, since it is drawn before the models.
  Object.assign(material, { blending: CustomBlending, blendSrcAlpha: OneFactor });
  return new Instances(new PlaneGeometry(2, 2, segments, segments), material, ['caster']);
}

/** Shadows on the ground: soft patches, or for what stands still, the shape of its model. */
export class Shadows {
  readonly group = new Group();
  readonly #atlas = new ShadowAtlas();
  readonly #patches: Instances;
  readonly #shaped: Instances;

  constructor(uniforms: Record<string, IUniform>) {
    this.#patches = layerOf(PATCH, uniforms, 1);
    this.#shaped = layerOf(SHAPED, { ...uniforms, shapes: { value: this.#atlas.texture } }, SEGMENTS);
    this.group.add(this.#patches.object, this.#shaped.object);
  }

  cast(figure: Figure, x: number, z: number, isShaped: boolean): void {
    const { mesh, turn, scale = 1, builtTo } = figure;
    if (isShaped && !figure.pose && builtTo === undefined) {
      // Buildings stand at whole twelfths of a turn. For all else, sixths are near enough.
      const grain = figure.landmark ? 1 : 2;
      const twelfths = Math.round((turn * 6) / Math.PI / grain) * grain;
      const shape = this.#atlas.shapeOf(mesh, ((twelfths % 12) + 12) % 12);
      if (shape)
        return this.#shaped.push(x + shape.x * scale, z + shape.z * scale, shape.radius * scale, shape.cell);
    }
    const { radius, height } = silhouetteOf(mesh);
    // A large building stands mostly behind its node.
    const forward = ((mesh.bounds.min.z + mesh.bounds.max.z) / 2) * scale;
    const top = builtTo ?? height * scale * (figure.stretch ?? 1);
    this.#patches.push(
      x + Math.sin(turn) * forward,
      z + Math.cos(turn) * forward,
      radius * scale * 1.12,
      top,
    );
  }

  commit(): void {
    this.#patches.commit();
    this.#shaped.commit();
  }

  dispose(): void {
    for (const part of [this.#patches, this.#shaped, this.#atlas.texture]) part.dispose();
  }
}
