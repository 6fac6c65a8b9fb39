import { seededRandom } from '../../engine/map/testing/test-maps';
import { test } from '../../tests/support/fixtures';
import { type Kill, killWhileEditing } from '../../tests/support/kills';

const SERIES = 5;
const KILLS_IN_A_SERIES = 10;

for (let series = 1; series <= SERIES; series++) {
  test(`series ${series}`, async ({ folder, home, page }) => {
    const random = seededRandom(series);
    const kills = Array.from({ length: KILLS_IN_A_SERIES }, (_, index): Kill => {
      const after = 200 + random() * 3300;
      // None, one at any time, or one that the kill is likely to cut short.
      const saves = [[], [random() * after], [after - 30 - random() * 100]][index % 3];
      return { subject: index < KILLS_IN_A_SERIES / 2 ? 'script' : 'map', after, saves };
    });
    const losses = await killWhileEditing({ folder, home }, page, [...kills, null]);
    console.log(JSON.stringify(losses));
    console.error(`Series ${series} of ${SERIES}, ms lost: ${losses.map(({ lost }) => lost).join(' ')}`);
  });
}
