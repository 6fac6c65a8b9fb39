import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { Encoder } from 'cbor-x/index-no-eval';
import type { GameState } from '../sim/state';

// One generic serialiser for snapshots and the hash, so that no field can be forgotten.
const codec = new Encoder({ useRecords: false, mapsAsObjects: true, tagUint8Array: true, copyBuffers: true });

/** The encoder reuses its buffer, hence the copy. */
export const encodeState = (state: GameState): Uint8Array => Uint8Array.from(codec.encode(state));

export const decodeState = (bytes: Uint8Array): GameState => codec.decode(bytes) as GameState;

export const hashBytes = (bytes: Uint8Array): string => bytesToHex(sha256(bytes)).slice(0, 32);
