// A browser takes in a WebSocket message in one task, so a large one is sent as its length and then in pieces.

const PIECE_BYTES = 2 ** 18;

export function* piecesOf(message: Uint8Array): Generator<Uint8Array | string> {
  if (message.length > PIECE_BYTES) yield String(message.length);
  for (let at = 0; at < message.length; at += PIECE_BYTES) yield message.subarray(at, at + PIECE_BYTES);
}

/** Gives the function to call with each piece. */
export function joiningPieces(take: (message: Uint8Array) => void): (piece: Uint8Array | string) => void {
  let arriving: { bytes: Uint8Array; filled: number } | undefined;
  return (piece) => {
    if (typeof piece === 'string') arriving = { bytes: new Uint8Array(Number(piece)), filled: 0 };
    else if (!arriving) take(piece);
    else {
      const { bytes } = arriving;
      bytes.set(piece, arriving.filled);
      arriving.filled += piece.length;
      if (arriving.filled < bytes.length) return;
      arriving = undefined;
      take(bytes);
    }
  };
}
