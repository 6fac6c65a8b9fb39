import { encode } from 'fast-png';
import { strToU8 as utf8 } from 'fflate';

const ROWS = [
  '                ',
  '  ggggffgggppp  ',
  '  ggggffggghmm  ',
  '  gggggggggghm  ',
  '  ggggggggggggg ',
  '  ggggggggggggg ',
  '  ggggggggggggg+',
  '                ',
];

/** An island with a river along row 3, a hut at 8, 6 and two starts. */
export function freecivFile(change = (text: string): string => text): Uint8Array {
  const text = String.raw`
[scenario]
name=_("Käse \"Isle\"") ; a comment
authors="Us\nThem"
[savefile]
extras_vector="Mine","River","Road","Oil","Hut"
[script]
code=$
[map]
t0000="x"
$
[settings]
set={"name","value","gamestart"
"topology","WRAPX",""
"ysize",8,8
}
[map]
${ROWS.map((row, y) => `t000${y}="${row}"`).join('\n')}
e00_0003="0022220000000000"
e01_0006="0000000010000000"
startpos={"y","x","nations"
5,4,""
5,12,"A#B"
}
`;
  return utf8(change(text));
}

/** `level` goes from 0 to 1. */
export function heightMapFile(
  level: (x: number, y: number) => number,
  { width = 20, height = 16, depth = 8, channels = 1 } = {},
): Uint8Array {
  const data = new (depth === 16 ? Uint16Array : Uint8Array)(width * height * channels).map((_, at) => {
    const pixel = Math.floor(at / channels);
    return Math.round(level(pixel % width, Math.floor(pixel / width)) * 255) * (depth === 16 ? 257 : 1);
  });
  return encode({ width, height, depth: depth as 8 | 16, channels, data });
}
