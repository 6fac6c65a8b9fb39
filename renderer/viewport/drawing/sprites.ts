import { BufferGeometry, type IUniform, ShaderMaterial } from 'three';
import { Instances } from './instances';
import { ATLAS_COLUMNS } from './sprite-atlas';

const VERTEX = /* glsl */ `
  uniform float pixelRatio;
  uniform float focalLength;
  attribute vec4 placeAndSize;
  attribute vec4 colorAndCell;
  varying vec3 vColor;
  varying vec2 vCell;
  const float COLUMNS = ${ATLAS_COLUMNS}.0;

  void main() {
    vColor = colorAndCell.rgb;
    float row = floor((colorAndCell.w + 0.5) / COLUMNS);
    vCell = vec2(colorAndCell.w - row * COLUMNS, row);
    vec4 seen = viewMatrix * vec4(placeAndSize.xyz, 1.0);
    float size = placeAndSize.w;
    gl_PointSize = pixelRatio * (size < 0.0 ? -size : min(56.0, size * focalLength / -seen.z));
    // Pulled along the line of sight, it clears the ground and trees close by. Labels clear everything.
    seen.xyz *= size < 0.0 ? 0.3 : max(0.3, 1.0 + 1.6 / seen.z);
    gl_Position = projectionMatrix * seen;
  }
`;

const FRAGMENT = /* glsl */ `
  uniform sampler2D atlas;
  varying vec3 vColor;
  varying vec2 vCell;

  void main() {
    vec4 masks = texture2D(atlas, (vCell + gl_PointCoord) / ${ATLAS_COLUMNS}.0, -0.5);
    vec3 outline = vec3(0.16, 0.13, 0.11) * max(0.0, masks.a - masks.r - masks.g);
    gl_FragColor = vec4(vColor * masks.r + masks.g + outline, masks.a);
  }
`;

/** Pictures from the atlas that face the camera. A size is in steps, or in CSS pixels if negative. */
export function createSprites(uniforms: Record<'atlas' | 'pixelRatio' | 'focalLength', IUniform>): Instances {
  const material = new ShaderMaterial({
    uniforms,
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    transparent: true,
    premultipliedAlpha: true,
    depthWrite: false,
  });
  return new Instances(new BufferGeometry(), material, ['placeAndSize', 'colorAndCell'], 'points');
}
