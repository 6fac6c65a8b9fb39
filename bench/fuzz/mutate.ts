import { deflateSync, gunzipSync, gzipSync, inflateSync } from 'node:zlib';
import crc32 from 'crc-32';
import { unzipSync, zipSync } from 'fflate';
import { parse } from 'jsonc-parser';
import { framed, recordsIn } from '../../engine/host/recovery/record-file';
import { decodeData, encodeData } from '../../engine/lab/state-codec';
import { asGlb } from '../../engine/mod/testing/small-gltf';
import type { Dice } from './dice';
import { mutateBytes } from './mutate-bytes';
import { mutateText } from './mutate-text';
import { mutateValue, ODD_WORDS } from './mutate-value';

/** A folder's or a zip's files, by path. */
export type Files = Record<string, Uint8Array>;

export interface Aim {
  /** The paths to change, also inside a zip. Default: all. */
  paths?: RegExp;
  /** Mends the hashes by which changed files would be refused unread. */
  reseal?: (files: Files) => Files;
}

type Mutator = (bytes: Uint8Array, dice: Dice, aim: Aim) => Uint8Array;

export const bytesOf = (text: string): Uint8Array => new TextEncoder().encode(text);
export const textOf = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

/** One change, or now and then a few. */
function repeat<Value>(value: Value, dice: Dice, change: (value: Value, dice: Dice) => Value): Value {
  const changed = change(value, dice);
  return dice.oneIn(4) ? repeat(changed, dice, change) : changed;
}

const inBytes: Mutator = (bytes, dice) => repeat(bytes, dice, mutateBytes);
const inText: Mutator = (bytes, dice) => bytesOf(repeat(textOf(bytes), dice, mutateText));
const changedJson = (text: string, dice: Dice): string =>
  JSON.stringify(repeat(parse(text), dice, mutateValue));

const inJson: Mutator = (bytes, dice, aim) =>
  dice.oneIn(8) ? inText(bytes, dice, aim) : bytesOf(changedJson(textOf(bytes), dice));

const inJsonLines: Mutator = (bytes, dice, aim) => {
  if (dice.oneIn(4)) return inText(bytes, dice, aim);
  const lines = textOf(bytes).split('\n');
  const row = dice.below(lines.length - 1);
  return bytesOf(lines.with(row, changedJson(lines[row], dice)).join('\n'));
};

const inZip: Mutator = (bytes, dice, aim) =>
  zipSync(mutateFiles(unzipSync(bytes), dice, aim), { level: 0, mtime: new Date(2000, 0) });

/** A chunk's data, or the pixels under their compression, with the checksums made right. */
const inPng: Mutator = (bytes, dice, aim) => {
  const png = Buffer.from(bytes);
  const chunks: { type: string; data: Uint8Array }[] = [];
  for (let at = 8; at < png.length; at += png.readUInt32BE(at) + 12)
    chunks.push({
      type: png.toString('latin1', at + 4, at + 8),
      data: png.subarray(at + 8).subarray(0, png.readUInt32BE(at)),
    });
  const chunk = dice.pick(chunks);
  const change = (data: Uint8Array): Uint8Array => inBytes(data, dice, aim);
  if (dice.oneIn(6)) chunks.splice(dice.below(chunks.length), dice.below(2), chunk);
  else if (chunk.type === 'IDAT' && !dice.oneIn(4)) chunk.data = deflateSync(change(inflateSync(chunk.data)));
  else chunk.data = change(chunk.data);
  const word = (value: number): Buffer => Buffer.from(Uint32Array.of(value).buffer).reverse();
  const written = chunks.flatMap(({ type, data }) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return [word(data.length), body, word(crc32.buf(body))];
  });
  return new Uint8Array(Buffer.concat([png.subarray(0, 8), ...written]));
};

const inGlb: Mutator = (bytes, dice) => {
  const end = 20 + Buffer.from(bytes).readUInt32LE(12);
  const json = JSON.parse(changedJson(textOf(bytes.subarray(20, end)), dice)) as never;
  return asGlb({ json, binary: Buffer.from(bytes.subarray(end + 8)) });
};

const inCbor: Mutator = (bytes, dice) => encodeData(repeat(decodeData(bytes), dice, mutateValue));
const inGzip: Mutator = (bytes, dice, aim) => gzipSync(inText(gunzipSync(bytes), dice, aim));

/** The first line of a journal or an earlier version, or one of its records, with the checksum made right. */
const inRecords =
  (inRecord: Mutator): Mutator =>
  (bytes, dice, aim) => {
    const head = textOf(bytes.subarray(0, bytes.indexOf(10)));
    const records = recordsIn(bytes);
    const changesHead = dice.oneIn(8);
    const at = dice.below(records.length);
    if (!changesHead) records[at] = (dice.oneIn(6) ? inBytes : inRecord)(records[at], dice, aim);
    return Buffer.concat([
      bytesOf(`${changesHead ? changedJson(head, dice) : head}\n`),
      ...records.map(framed),
    ]);
  };

const MUTATORS: [path: RegExp, Mutator][] = [
  [/\.(wmf|wssave|wsmod|zip)$/, inZip],
  [/\.gz$/, inGzip],
  [/\.(json|gltf)$/, inJson],
  [/\.jsonl$/, inJsonLines],
  [/\.cbor$/, inCbor],
  [/\.wsjournal$/, inRecords(inCbor)],
  [/\.wsversion$/, inRecords(inGzip)],
  [/\.png$/, inPng],
  [/\.glb$/, inGlb],
  [/\.(csv|ts|sav|md)$|^\w+$/, inText],
];

/** Changes one of the files, mostly beneath its compression and checksums and along its structure. */
export function mutateFiles(files: Files, dice: Dice, aim: Aim): Files {
  const { paths = /./, reseal = (same): Files => same } = aim;
  const path = dice.pick(Object.keys(files).filter((any) => paths.test(any)));
  const { [path]: bytes, ...others } = files;
  if (Object.keys(others).length > 0 && dice.oneIn(16)) {
    const otherPath = dice.pick([path.toUpperCase(), `${path}/`, dice.pick(ODD_WORDS) + path]);
    return reseal(dice.pick([others, { ...others, [otherPath]: bytes }, { ...files, [otherPath]: bytes }]));
  }
  const mutator = (!dice.oneIn(6) && MUTATORS.find(([name]) => name.test(path))?.[1]) || inBytes;
  return reseal({ ...files, [path]: mutator(bytes, dice, aim) });
}
