/** Where the words stand in a heading's section, in the order of the text. */
export function findWords(heading: Element, words: string[]): Range[] {
  const ranges: Range[] = [];
  let block: Element | null = heading;
  do {
    const texts = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
    for (let node = texts.nextNode(); node; node = texts.nextNode()) {
      const text = node.textContent?.toLowerCase() ?? '';
      for (const word of words) {
        for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + word.length)) {
          const range = new Range();
          range.setStart(node, at);
          range.setEnd(node, at + word.length);
          ranges.push(range);
        }
      }
    }
    block = block.nextElementSibling;
  } while (block && !block.hasAttribute('data-anchor'));
  return ranges;
}
