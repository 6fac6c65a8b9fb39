import { LIGHT_GLSL } from '../light';
import { PLAYER_COLORS } from '../player-colors';
import { HEIGHT_STEP, RIM, ROW_STEP } from '../surface';

/** Reads the per-node textures. Their wrap mode takes care of seams and edges. */
export const NODES_GLSL = /* glsl */ `
  const float ROW_STEP = ${ROW_STEP};
  const float HEIGHT_SCALE = ${255 * HEIGHT_STEP};
  uniform vec2 mapSize;
  uniform sampler2D relief;

  vec4 atNode(sampler2D layer, vec2 node) {
    return textureLod(layer, (node + 0.5) / mapSize, 0.0);
  }

  vec2 slanted(vec2 spot) {
    return vec2(spot.x - spot.y * (0.5 / ROW_STEP), spot.y / ROW_STEP);
  }

  vec2 nodeOfSlanted(vec2 corner) {
    return vec2(corner.x + floor(corner.y * 0.5), corner.y);
  }
`;

const VARYINGS = /* glsl */ `
  uniform sampler2D noise;
  // Repeats per step of the coarse, the middle and the fine noise.
  uniform vec2 noiseScales[3];
  varying vec3 vPoint;
  varying vec4 vLightAndDepth;
  varying vec4 vOverlay;
  varying vec4 vVeil;
  // Steepness, coarse noise, and how far down the wall at the map's edge.
  varying vec3 vLie;
`;

export const TERRAIN_VERTEX = /* glsl */ `
  ${NODES_GLSL}
  ${LIGHT_GLSL}
  ${VARYINGS}
  uniform sampler2D veil;
  uniform sampler2D overlay;
  uniform vec2 wraps;
  attribute vec4 tile;
  const float WALL_FOOT = -1.2;
  // Slopes are lit as if steeper, so that a step of one height shows.
  const float RELIEF_BOOST = 1.7;

  void main() {
    vec2 node = min(tile.xy + position.xy, tile.zw);
    vec2 spot = vec2(node.x + mod(node.y, 2.0) * 0.5, node.y);
    spot = mix(clamp(spot, vec2(-${RIM}), mapSize - vec2(0.5, 1.0) + ${RIM}), spot, wraps);
    vec2 beyond = (step(node, vec2(-1.5)) + step(mapSize + 0.5, node)) * (1.0 - wraps);
    float wall = max(beyond.x, beyond.y);

    vec4 ground = atNode(relief, node);
    float height = ground.r * HEIGHT_SCALE;
    vPoint = vec3(spot.x, mix(height, WALL_FOOT, wall), spot.y * ROW_STEP);
    vec2 slope = (ground.gb * 255.0 - 128.0) / 100.0;
    vec3 light = lightOn(normalize(vec3(-slope.x * RELIEF_BOOST, 1.0, -slope.y * RELIEF_BOOST)));
    vVeil = atNode(veil, node);
    vOverlay = atNode(overlay, node);
    float drift = textureLod(noise, vPoint.xz * noiseScales[0], 0.0).b - 0.5;
    light *= (0.5 + vVeil.b) * (0.965 + min(height, 8.0) * 0.018 + drift * vec3(0.14, 0.09, 0.03));
    vLightAndDepth = vec4(light, ground.a);
    vLie = vec3(length(slope), drift, height - vPoint.y);
    gl_Position = projectionMatrix * viewMatrix * vec4(vPoint, 1.0);
  }
`;

/** Without a graphics card every branch costs its time for every pixel, so this has none. */
const PLAIN_SURFACE_GLSL = /* glsl */ `
  uniform sampler2D cells;
  uniform sampler2D looks;

  vec3 ground(vec2 spot, vec4 broad, vec4 fine) {
    vec2 cell = vec2(spot.x * 2.0, spot.y / ROW_STEP - 0.5);
    float terrain = textureLod(cells, (floor(cell + 0.5) + 0.5) / (mapSize * vec2(2.0, 1.0)), 0.0).x;
    int column = int(terrain * 255.0 + 0.5);
    vec4 first = texelFetch(looks, ivec2(column, 0), 0);
    vec4 second = texelFetch(looks, ivec2(column, 1), 0);
    float depth = vLightAndDepth.a;
    vec3 water = mix(second.rgb, first.rgb, depth * (2.0 - depth));
    vec3 land = mix(first.rgb, second.rgb, clamp(broad.b * 3.0 - 1.2 + vLie.y * 2.0, 0.0, 1.0));
    return mix(land * vLightAndDepth.rgb * (1.0 + (broad.a - 0.5) * second.a * 0.15), water, step(0.75, first.a));
  }
`;

const SURFACE_GLSL = /* glsl */ `
  uniform sampler2D cells;
  uniform sampler2D looks;
  uniform float seconds;

  // Two trains of ripples that cross. Set for each pixel before its surfaces are asked for.
  float ripple;

  // The lit colour of one terrain, and in alpha whether it is water.
  vec4 surface(float terrain, vec4 broad, vec4 fine) {
    float column = (terrain * 255.0 + 0.5) / 256.0;
    vec4 first = textureLod(looks, vec2(column, 0.25), 0.0);
    vec4 second = textureLod(looks, vec2(column, 0.75), 0.0);
    if (first.a > 0.75) {
      float depth = clamp(vLightAndDepth.a + (broad.b - 0.5) * 0.22, 0.0, 1.0);
      vec3 water = mix(second.rgb, first.rgb, depth * (2.0 - depth));
      float glint = smoothstep(0.72, 0.77, ripple) * (0.4 + broad.b);
      // Swells run up the shallows.
      float swell = smoothstep(0.75, 1.0, sin(vLightAndDepth.a * 17.0 + seconds * 1.4 + broad.r * 5.0));
      swell *= smoothstep(0.6, 0.15, vLightAndDepth.a) * smoothstep(0.35, 0.6, ripple);
      water *= 1.0 + vLie.y * 0.12 + (ripple - 0.5) * 0.12;
      return vec4(water + glint * 0.11 + swell * 0.09, 1.0);
    }
    float patches = smoothstep(0.44, 0.62, broad.b * 0.7 + fine.a * 0.14 + 0.07 + vLie.y * 0.45);
    float rough = second.a * (0.55 + vLie.x * 0.9);
    vec3 mottled = vLightAndDepth.rgb * (1.0 + (fine.a - 0.5) * rough * 0.26 + (broad.a - 0.5) * rough * rough * 0.3);
    if (first.a > 0.25) {
      float vein = 1.0 - smoothstep(0.02, 0.17, abs(broad.r - 0.5 + (fine.r - 0.5) * 0.2));
      return vec4(mix(first.rgb * mottled, second.rgb, vein), 0.0);
    }
    vec3 land = mix(first.rgb, second.rgb, patches);
    // Steep ground wears through to earth of about its own lightness.
    vec3 bare = dot(land, vec3(0.3, 0.55, 0.15)) * vec3(1.07, 0.97, 0.83);
    return vec4(mix(land, bare, 0.5 * smoothstep(0.45, 0.85, vLie.x + (fine.a - 0.5) * 0.2)) * mottled, 0.0);
  }

  vec3 ground(vec2 spot, vec4 broad, vec4 fine) {
    vec2 waves = vPoint.xz * noiseScales[2];
    // Whole repeats in an hour, after which the clock starts over.
    vec2 drift = seconds * vec2(0.015, 0.01);
    ripple = 0.5 * (texture2D(noise, waves * vec2(1.0, 3.0) + drift).r + texture2D(noise, waves * vec2(1.0, 2.0) - drift.yx).g);
    vec2 cell = vec2(spot.x * 2.0, spot.y / ROW_STEP - 0.5);
    vec4 four = textureLod(cells, (floor(cell) + 0.5) / (mapSize * vec2(2.0, 1.0)), 0.0);
    vec4 first = surface(four.x, broad, fine);
    if (all(equal(four, four.xxxx))) return first.rgb;

    // Cells of one terrain pool their weights, which rounds off the corners of the triangles.
    vec2 f = fract(cell);
    vec4 weights = vec4(1.0 - f.x, f.x, 1.0 - f.x, f.x) * vec4(1.0 - f.yy, f.yy);
    vec4 pooled = weights * mat4(
      vec4(equal(four, four.xxxx)), vec4(equal(four, four.yyyy)),
      vec4(equal(four, four.zzzz)), vec4(equal(four, four.wwww)));
    mat4 colors = mat4(first, surface(four.y, broad, fine), surface(four.z, broad, fine), surface(four.w, broad, fine));
    vec4 wet = vec4(colors[0].a, colors[1].a, colors[2].a, colors[3].a);
    float wetness = dot(weights, wet);
    float afloat = smoothstep(0.47, 0.53, wetness);
    vec4 sharp = (weights * pooled * pooled + 1e-6) * mix(1.0 - wet, wet, afloat) + 1e-9;
    vec3 color = (colors * sharp).rgb / dot(sharp, vec4(1.0));
    if (dot(wet, vec4(1.0)) > 3.5) return color;

    float surf = 0.74 + 0.07 * sin(seconds * 1.6 + broad.b * 12.0) + (fine.r - 0.5) * 0.22;
    float foam = afloat * (1.0 - smoothstep(surf - 0.07, surf + 0.07, wetness));
    color = mix(color, color * vec3(0.86, 0.82, 0.72), smoothstep(0.1, 0.4, wetness) * (1.0 - afloat));
    return mix(color, vec3(0.94, 0.96, 0.92), foam * 0.8);
  }
`;

const LINES_GLSL = /* glsl */ `
  uniform sampler2D links;
  uniform vec3 playerColors[${PLAYER_COLORS.length}];
  uniform vec3 previewColor;
  uniform float grid;
  uniform float contours;
  const vec3 TRODDEN_EARTH = vec3(0.72, 0.61, 0.43);

  // How far a spot is from the lines that leave its nearest node, which is at the origin.
  float lineDistance(int mask, vec2 spot) {
    vec3 along = spot * mat3x2(1.0, 0.0, 0.5, ROW_STEP, -0.5, ROW_STEP);
    vec3 forth = along * vec3(ivec3(mask, mask >> 1, mask >> 2) & 1);
    vec3 back = -along * vec3(ivec3(mask >> 3, mask >> 4, mask >> 5) & 1);
    vec3 reach = max(forth, back);
    float furthest = max(0.0, max(reach.x, max(reach.y, reach.z)));
    return mask == 0 ? 9.0 : sqrt(max(0.0, dot(spot, spot) - furthest * furthest));
  }

  float within(float distance, float edge, float blur) {
    return 1.0 - smoothstep(edge - blur, edge + blur, distance);
  }

  vec3 withRoad(vec3 color, int mask, vec2 offset, vec4 fine, float pixel) {
    float distance = lineDistance(mask & 63, offset);
    vec3 light = vLightAndDepth.rgb;
    if (mask < 64) {
      distance += (fine.r - 0.5) * 0.1 + (fine.a - 0.5) * 0.045;
      color = mix(color, color * vec3(1.02, 0.93, 0.82), within(distance, 0.2, 0.05));
      vec3 earth = TRODDEN_EARTH * (1.03 + fine.a * 0.09 + fine.g * 0.06);
      return mix(color, earth * light, 0.94 * within(distance, 0.135, 0.008 + pixel));
    }
    #ifdef PLAIN
    float cobble = 0.5;
    #else
    float cobble = textureLod(noise, vPoint.xz * noiseScales[2] * 4.0, 1.0).a;
    #endif
    vec3 stone = mix(vec3(0.53, 0.48, 0.41), vec3(0.67, 0.63, 0.55) + cobble * 0.15, within(distance, 0.155, pixel));
    return mix(color, stone * light, within(distance, 0.195, pixel));
  }

  vec3 withLines(vec3 color, vec4 fine, float pixel) {
    vec2 lattice = slanted(vPoint.xz);
    vec3 cube = vec3(lattice, -lattice.x - lattice.y);
    vec3 corner = floor(cube + 0.5);
    vec3 off = abs(cube - corner);
    if (contours > 0.0) {
      // Half a step below whole heights, or level ground would be all line.
      float level = vPoint.y / ${HEIGHT_STEP} + 0.5;
      vec2 gaps = vec2(2.0, 10.0);
      vec2 pixels = abs(fract(level / gaps + 0.5) - 0.5) * gaps / max(fwidth(level), 1e-4);
      float thin = 0.6 * within(pixels.x, 0.5, 0.5) * within(fwidth(level), 0.7, 0.3);
      color = mix(color, vec3(0.16, 0.11, 0.07), max(thin, 0.85 * within(pixels.y, 1.0, 0.5)));
    }
    if (grid > 0.0) {
      float line = within(min(off.x, min(off.y, off.z)), pixel * 0.5, pixel * 0.8);
      color = mix(color, color * 0.55, line * 0.55 * within(pixel, 0.13, 0.07));
    }
    corner.xy -= dot(corner, vec3(1.0)) * step(max(off.yx, off.zz), off.xy);
    ivec4 masks = ivec4(atNode(links, nodeOfSlanted(corner.xy)) * 255.0 + 0.5);
    if (masks.xyz == ivec3(0)) return color;

    vec2 offset = vPoint.xz - vec2(corner.x + corner.y * 0.5, corner.y * ROW_STEP);
    float width = min(0.3, max(0.035, pixel * 1.1));
    if (masks.x != 0) color = withRoad(color, masks.x, offset, fine, pixel * 0.6);
    if (masks.y != 0) {
      float distance = lineDistance(masks.y, offset);
      float cover = max(0.9 * within(distance, width, pixel * 0.6), 0.25 * within(distance, 0.14, 0.14));
      color = mix(color, playerColors[masks.w], cover);
    }
    if (masks.z != 0) {
      float distance = min(lineDistance(masks.z & 63, offset), length(offset) - 0.07);
      color = mix(color, color * 0.5, within(distance, width + 0.06, pixel));
      color = mix(color, previewColor, within(distance, width + 0.03, pixel));
    }
    return color;
  }
`;

export const MAX_AXES = 6;

const AXES_GLSL = /* glsl */ `
  uniform vec2 wraps;
  uniform vec2 axisCentre;
  uniform vec2 axisWays[${MAX_AXES}];
  uniform int axisCount;

  vec3 withAxes(vec3 color, float pixel) {
    vec2 period = mapSize * vec2(0.5, 0.5 * ROW_STEP);
    vec2 spot = vPoint.xz - axisCentre;
    spot -= wraps * period * round(spot / period);
    float distance = abs(length(spot) - 0.4);
    for (int axis = 0; axis < axisCount; axis++) {
      float along = dot(spot, axisWays[axis]);
      if (along > 0.4 && fract(along * 0.5) > 0.3) distance = min(distance, length(spot - along * axisWays[axis]));
    }
    color = mix(color, color * 0.55, within(distance, pixel * 1.8, pixel * 0.6));
    return mix(color, vec3(1.0, 0.97, 0.88), within(distance, pixel * 0.8, pixel * 0.5));
  }
`;

export const TERRAIN_FRAGMENT = /* glsl */ `
  ${NODES_GLSL}
  ${VARYINGS}
  #ifdef PLAIN
  ${PLAIN_SURFACE_GLSL}
  #else
  ${SURFACE_GLSL}
  #endif
  ${LINES_GLSL}
  ${AXES_GLSL}
  uniform vec3 highlightColor;
  uniform vec3 unexploredColor;

  void main() {
    vec4 broad = texture2D(noise, vPoint.xz * noiseScales[1]);
    #ifdef PLAIN
    vec4 fine = vec4(0.5);
    #else
    vec4 fine = texture2D(noise, vPoint.zx * noiseScales[2].yx);
    #endif
    float pixel = length(fwidth(vPoint.xz)) * 0.6;
    float outline = fwidth(vVeil.r);
    vec3 across = dFdx(vPoint);

    vec3 color = ground(vPoint.xz + (broad.rg - 0.5) * 0.62 + (fine.gr - 0.5) * 0.2, broad, fine);
    float trodden = smoothstep(0.3, 0.45, vVeil.a + (fine.r + fine.a * 0.4 - 0.7) * 0.35 * min(1.0, vVeil.a * 8.0));
    color = mix(color, TRODDEN_EARTH * vLightAndDepth.rgb * (0.96 + fine.a * 0.08), trodden * 0.85);
    color = withLines(color * (1.0 - vOverlay.a) + vOverlay.rgb, fine, pixel);
    if (axisCount > 0) color = withAxes(color, pixel);
    if (vVeil.r > 0.0) {
      float edge = within(abs(vVeil.r - 0.5), outline, outline * 0.6 + 1e-4);
      color = mix(color, highlightColor, max(edge * 0.95, step(0.5, vVeil.r) * 0.2));
    }
    if (vLie.z > 0.0) {
      float strata = smoothstep(-0.3, 0.3, sin(vPoint.y * 5.0 + broad.b * 5.0));
      vec3 soil = mix(vec3(0.47, 0.36, 0.26), vec3(0.53, 0.42, 0.31), strata) * (0.9 + vPoint.y * 0.05);
      color = mix(color * 0.78, soil, smoothstep(0.2, 0.26, vLie.z - broad.r * 0.2));
      color *= 0.82 + 0.18 * abs(normalize(across.xz).x);
    }
    if (vVeil.g < 1.0) {
      vec3 remembered = mix(color, vec3(dot(color, vec3(0.33))), 0.35) * 0.66;
      color = mix(remembered, color, smoothstep(0.55, 1.0, vVeil.g));
      color = mix(unexploredColor, color, smoothstep(0.05, 0.5, vVeil.g));
    }
    gl_FragColor = vec4(color, 1.0);
  }
`;
