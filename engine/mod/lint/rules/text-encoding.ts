import { ModFault } from '../../faults';
import { lineNotUtf8 } from '../../utf8';
import type { LintRule } from '../lint-rule';

/** A table or script in a Windows code page loads, but its accents are lost. */
export const textEncoding: LintRule = ({ subject: { root, files }, warn }) => {
  for (const path of Object.keys(files).filter((name) => /\.(csv|ts)$/i.test(name))) {
    const text = new TextDecoder().decode(files[path]);
    const line = lineNotUtf8(files[path], text);
    if (line === undefined || text.includes('\0')) continue;
    const suggestion = 'Save it as UTF-8. In Excel, that is "CSV UTF-8".';
    warn(
      new ModFault({ file: `${root}/${path}`, line }, 'not UTF-8 text, so some letters are lost', {
        suggestion,
      }),
    );
  }
};
