import {
  BufferAttribute,
  BufferGeometry,
  DoubleSide,
  FrontSide,
  type IUniform,
  ShaderMaterial,
  Vector3,
} from 'three';
import { LIGHT_GLSL } from '../light';
import { type Facet, JOINT_KINDS, type ModelMesh } from '../models/build-model';

/** What each copy of a model gives the shader. */
export const MODEL_ATTRIBUTES = ['placeAndTurn', 'form', 'ownerAndClock', 'tintAndLegs', 'slopeAndArms'];

const JOINTS_GLSL = /* glsl */ `
  ${JOINT_KINDS.map((kind, index) => `const float ${kind.toUpperCase()} = ${index + 1}.0;`).join('\n')}
  const float TURN = 6.2831853;
  uniform float seconds;
  attribute vec4 pivotAndKind;
  attribute vec4 axisAndAmount;
  // Cycles per second, phase, and whether it moves at rest too.
  attribute vec3 timing;

  vec3 turned(vec3 vector, vec3 axis, float angle) {
    return mix(axis * dot(axis, vector), vector, cos(angle)) + cross(axis, vector) * sin(angle);
  }

  void move(inout vec3 point, inout vec3 facing) {
    float kind = pivotAndKind.w;
    float amount = axisAndAmount.w;
    vec3 axis = axisAndAmount.xyz;
    vec3 arm = point - pivotAndKind.xyz;
    float clock = timing.z > 0.5 ? seconds + placeAndTurn.y * 7.0 : ownerAndClock.w;
    float running = step(0.0, clock);
    float cycle = fract(clock * timing.x + timing.y) * running;
    float angle = 0.0;
    if (kind == SPIN) angle = cycle * TURN * amount;
    else if (kind == SWING) angle = sin(cycle * TURN) * amount;
    else if (kind == BOB) arm += axis * sin(cycle * TURN) * amount;
    else if (kind == SMOKE) {
      float swell = (0.5 + cycle * 1.3) * min(1.0, (1.0 - cycle) * 3.5) * running;
      arm = arm * swell + (axis + vec3(0.4, 0.0, -0.1) * cycle) * cycle * amount;
    }
    else if (kind == LEFTLEG) angle = tintAndLegs.w;
    else if (kind == RIGHTLEG) angle = -tintAndLegs.w;
    else if (kind == LEFTARM) angle = -slopeAndArms.z;
    else angle = -slopeAndArms.w;
    point = pivotAndKind.xyz + turned(arm, axis, angle);
    facing = turned(facing, axis, angle);
  }
`;

const VERTEX = /* glsl */ `
  ${LIGHT_GLSL}
  // Alpha is 1 for the owner's colour, plus 2 for a glow.
  attribute vec4 paint;
  ${MODEL_ATTRIBUTES.map((name) => `attribute vec4 ${name};`).join('\n')}
  varying vec3 vColor;
  #ifdef JOINTED
  ${JOINTS_GLSL}
  #endif
  varying float vUnbuilt;

  void main() {
    vec3 point = position;
    vec3 facing = normal;
    #ifdef JOINTED
    if (pivotAndKind.w > 0.0) move(point, facing);
    #endif
    vec3 color = mix(paint.rgb, ownerAndClock.rgb, mod(paint.a, 2.0));
    float glow = step(2.0, paint.a);
    #ifdef UNFINISHED
    vUnbuilt = point.y - form.z;
    #endif

    mat2 turn = mat2(cos(placeAndTurn.w), -sin(placeAndTurn.w), sin(placeAndTurn.w), cos(placeAndTurn.w));
    point = vec3(turn * point.xz * form.x, point.y * form.y).xzy;
    facing.xz = turn * facing.xz;
    vec3 light = lightOn(facing) * (0.86 + 0.14 * clamp(point.y * 4.0, 0.0, 1.0));
    vColor = color * tintAndLegs.rgb * mix(light, vec3(1.08), glow);

    point.y += dot(slopeAndArms.xy, point.xz) * clamp(1.3 - point.y * 1.5, 0.0, 1.0);
    point.y -= form.w * step(position.y, 0.005);
    gl_Position = projectionMatrix * viewMatrix * vec4(placeAndTurn.xyz + point, 1.0);
  }
`;

const FRAGMENT = /* glsl */ `
  varying vec3 vColor;
  varying float vUnbuilt;
  const vec3 RAW_TIMBER = vec3(0.78, 0.62, 0.41);

  void main() {
    gl_FragColor = vec4(vColor, 1.0);
    #ifdef UNFINISHED
    if (vUnbuilt > 0.0) discard;
    if (vUnbuilt > -0.025) gl_FragColor.rgb = RAW_TIMBER * 1.15;
    else if (!gl_FrontFacing) gl_FragColor.rgb = RAW_TIMBER * max(0.5, 0.85 + vUnbuilt * 0.6);
    #endif
  }
`;

/** An unfinished model is cut off at a height, and shows its inside. */
export function modelMaterial(
  uniforms: Record<string, IUniform>,
  mesh: ModelMesh,
  unfinished: boolean,
): ShaderMaterial {
  return new ShaderMaterial({
    uniforms,
    defines: { JOINTED: isJointed(mesh), UNFINISHED: unfinished },
    side: unfinished ? DoubleSide : FrontSide,
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
  });
}

function isJointed(mesh: ModelMesh): boolean {
  return mesh.facets.some(({ joint }) => joint);
}

export function modelGeometry(mesh: ModelMesh): BufferGeometry {
  const geometry = new BufferGeometry();
  const { facets } = mesh;
  const positions = new Float32Array(facets.length * 9);
  facets.forEach(({ triangle: { a, b, c } }, at) => {
    a.toArray(positions, at * 9);
    b.toArray(positions, at * 9 + 3);
    c.toArray(positions, at * 9 + 6);
  });
  geometry.setAttribute('position', new BufferAttribute(positions, 3));
  const add = (name: string, size: number, ofFacet: (facet: Facet) => number[]): void => {
    const values = new Float32Array(facets.length * 3 * size);
    facets.forEach((facet, at) => {
      const own = ofFacet(facet);
      for (let index = 0; index < 3 * size; index++) values[at * 3 * size + index] = own[index % size];
    });
    geometry.setAttribute(name, new BufferAttribute(values, size));
  };
  const normal = new Vector3();
  add('normal', 3, ({ triangle }) => triangle.getNormal(normal).toArray());
  add('paint', 4, ({ color, owned, glow }) => [...color, Number(owned) + 2 * Number(glow)]);
  if (!isJointed(mesh)) return geometry;
  add('pivotAndKind', 4, ({ joint }) =>
    joint ? [...joint.pivot, JOINT_KINDS.indexOf(joint.kind) + 1] : [0, 0, 0, 0],
  );
  add('axisAndAmount', 4, ({ joint }) => (joint ? [...joint.axis, joint.amount] : [0, 0, 0, 0]));
  add('timing', 3, ({ joint }) =>
    joint ? [1 / joint.seconds, joint.phase, Number(joint.always)] : [0, 0, 0],
  );
  return geometry;
}
