import {
  type BufferGeometry,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  type Material,
  Mesh,
  Points,
} from 'three';

/** Copies of one shape, or points, listed anew for each frame and drawn in one call. */
export class Instances {
  readonly object: Mesh | Points;
  readonly #geometry: BufferGeometry;
  #values = new Float32Array(0);
  #length = 0;
  #buffer: InterleavedBuffer | undefined;

  constructor(
    shape: BufferGeometry,
    readonly material: Material,
    /** Each copy pushes four numbers for each of these attributes. */
    readonly attributes: string[],
    readonly kind: 'shapes' | 'points' = 'shapes',
  ) {
    if (kind === 'points') this.object = new Points(shape, material);
    else {
      const { attributes, index } = shape;
      this.object = new Mesh(Object.assign(new InstancedBufferGeometry(), { attributes, index }), material);
    }
    this.#geometry = this.object.geometry;
    this.object.frustumCulled = false;
    this.object.visible = false;
  }

  get isEmpty(): boolean {
    return this.#length === 0;
  }

  push(first: number, second: number, third: number, fourth: number): void {
    if (this.#length === this.#values.length) {
      const grown = new Float32Array(Math.max(this.#length * 2, this.attributes.length * 64));
      grown.set(this.#values);
      this.#values = grown;
    }
    const values = this.#values;
    values[this.#length++] = first;
    values[this.#length++] = second;
    values[this.#length++] = third;
    values[this.#length++] = fourth;
  }

  /** Hands the copies to the next frame, and starts an empty list. */
  commit(): void {
    this.object.visible = !this.isEmpty;
    if (this.isEmpty) return;
    const buffer = this.#buffer?.array === this.#values ? this.#buffer : this.#replaceBuffer();
    buffer.addUpdateRange(0, this.#length);
    buffer.needsUpdate = true;
    const count = this.#length / buffer.stride;
    if (this.#geometry instanceof InstancedBufferGeometry) this.#geometry.instanceCount = count;
    else this.#geometry.setDrawRange(0, count);
    this.#length = 0;
  }

  dispose(): void {
    this.#geometry.dispose();
    this.material.dispose();
  }

  #replaceBuffer(): InterleavedBuffer {
    // Three.js frees a buffer, and forgets how many copies fit, only with the whole geometry.
    this.#geometry.dispose();
    const Buffer = this.kind === 'points' ? InterleavedBuffer : InstancedInterleavedBuffer;
    const buffer = new Buffer(this.#values, this.attributes.length * 4).setUsage(DynamicDrawUsage);
    this.attributes.forEach((name, index) => {
      this.#geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, 4, index * 4));
    });
    return (this.#buffer = buffer);
  }
}
