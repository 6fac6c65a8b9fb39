import { CustomBlending, type IUniform, OneFactor, PlaneGeometry, ShaderMaterial } from 'three';
import { SUN } from '../light';
import { NODES_GLSL } from '../terrain/terrain-shader';
import { Instances } from './instances';

const VERTEX = /* glsl */ `
  ${NODES_GLSL}
  // East, south, radius and height of what casts it.
  attribute vec4 caster;
  varying vec2 vOffset;
  const vec2 AWAY = normalize(vec2(${-SUN.x}, ${-SUN.z}));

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

  void main() {
    vOffset = position.xy;
    float reach = caster.w * 0.25 + caster.z * 0.08;
    vec2 spot = caster.xy + AWAY * (reach + position.x * (caster.z + reach * 0.8))
      + vec2(AWAY.y, -AWAY.x) * position.y * caster.z;
    vec4 seen = viewMatrix * vec4(spot.x, groundHeight(spot), spot.y, 1.0);
    // Pulled along the line of sight, it keeps its place on screen and clears the bumps that it spans.
    seen.xyz -= normalize(seen.xyz) * (0.1 + caster.z * 0.7);
    gl_Position = projectionMatrix * seen;
  }
`;

const FRAGMENT = /* glsl */ `
  varying vec2 vOffset;

  void main() {
    gl_FragColor = vec4(0.09, 0.13, 0.2, 0.4 * (1.0 - smoothstep(0.35, 1.0, dot(vOffset, vOffset))));
  }
`;

/** Soft patches on the ground, stretched away from the sun. Push a `caster` for each. */
export function createShadows(uniforms: Record<string, IUniform>): Instances {
  const material = new ShaderMaterial({
    uniforms,
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    depthWrite: false,
  });
  // Blended, yet listed with the solid things, since it is drawn before the models.
  Object.assign(material, { blending: CustomBlending, blendSrcAlpha: OneFactor });
  return new Instances(new PlaneGeometry(2, 2), material, ['caster']);
}
