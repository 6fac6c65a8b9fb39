import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { Encoder } from 'cbor-x/index-no-eval';
import type { GameState } from '../sim/state';

// One generic serialiser for snapshots and the hash, so that no field can be forgotten.
const codec = new Encoder({ useRecords: false, mapsAsObjects: true, tagUint8Array: true, copyBuffers: true });

/** The encoder reuses its buffer, hence the copy. */
export const encodeData = (data: unknown): Uint8Array => new Uint8Array(codec.encode(data));

export const decodeData = (bytes: Uint8Array): unknown => codec.decode(bytes);

export const encodeState: (state: GameState) => Uint8Array = encodeData;

export const decodeState = decodeData as (bytes: Uint8Array) => GameState;

export const hashBytes = (bytes: Uint8Array): string => bytesToHex(sha256(bytes)).slice(0, 32);
