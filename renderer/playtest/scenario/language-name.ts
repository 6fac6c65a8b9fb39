/** "Deutsch" for `de`. A code that no language has stays as it is. */
export function languageName(code: string): string {
  const tag = code.replaceAll('_', '-');
  try {
    return new Intl.DisplayNames([tag], { type: 'language' }).of(tag) ?? code;
  } catch {
    return code;
  }
}
