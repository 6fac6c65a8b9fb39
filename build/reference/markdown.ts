/** Code, for running text or a table's cell. */
export const code = (text: string): string => `\`${text}\``;

export function table(header: string[], rows: string[][]): string {
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [line(header), line(header.map(() => '---')), ...rows.map(line)].join('\n');
}

export function page(title: string, introduction: string, source: string, blocks: string[]): string {
  const origin = `This page is generated from ${source} by \`npm run docs\`.`;
  return `${[`# ${title}`, introduction, ...blocks, '---', origin].filter(Boolean).join('\n\n')}\n`;
}
