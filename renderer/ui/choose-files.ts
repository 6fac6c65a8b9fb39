/** Opens the system's dialog, in a browser as in the desktop app. `kinds` are endings or media types. None if cancelled. */
export function chooseFiles(kinds: string[], { multiple = false } = {}): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    accept: kinds.join(),
    multiple,
  });
  return new Promise((resolve) => {
    for (const event of ['change', 'cancel'])
      input.addEventListener(event, () => resolve([...(input.files ?? [])]));
    input.click();
  });
}

export const chooseFile = async (kinds: string[]): Promise<File | undefined> =>
  (await chooseFiles(kinds)).at(0);
