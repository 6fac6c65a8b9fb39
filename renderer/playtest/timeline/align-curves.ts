/** Puts curves on one axis of time. Long runs keep fewer samples, so a curve holds its last value until it ends. */
export function alignCurves(curves: { times: number[]; values: number[] }[]): {
  times: number[];
  lines: (number | null)[][];
} {
  const times = [...new Set(curves.flatMap((curve) => curve.times))].sort((a, b) => a - b);
  const lines = curves.map((curve) => {
    let at = -1;
    return times.map((time) => {
      if (curve.times[at + 1] === time) at++;
      return at < 0 || time > curve.times[curve.times.length - 1] ? null : curve.values[at];
    });
  });
  return { times, lines };
}
