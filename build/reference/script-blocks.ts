import { slug } from 'github-slugger';
import ts from 'typescript';
import { API_FILES } from '../../engine/script/api-files';
import { code, table } from './markdown';

interface Declared {
  name: string;
  heading: string;
  file: string;
  node: ts.Statement;
}

const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

const helpOf = (node: ts.Node): string =>
  oneLine(
    ts
      .getJSDocCommentsAndTags(node)
      .map(({ comment }) => ts.getTextOfJSDocComment(comment))
      .join(' '),
  );

function declaredIn(file: string): Declared[] {
  const { statements } = ts.createSourceFile(file, API_FILES[file], ts.ScriptTarget.Latest, true);
  return statements.flatMap((node) => {
    const [, keyword, name] = /^export (interface|type|function|const) (\w+)/.exec(node.getText()) ?? [];
    return name ? { name, heading: `${keyword} ${name}`, file, node } : [];
  });
}

function body(node: ts.Statement): string[] {
  if (!ts.isInterfaceDeclaration(node) || node.members.length === 0)
    return [`\`\`\`ts\n${node.getText().replace('export ', '')}\n\`\`\``];
  const rows = node.members.map((member) => [
    code(oneLine(member.getText()).replace(/;$/, '')),
    helpOf(member),
  ]);
  const bases = node.heritageClauses?.map((clause) => `It ${code(clause.getText())}.`) ?? [];
  return [...bases, table(['Member', 'Meaning'], rows)];
}

function typesNamedIn(node: ts.Node, names = new Set<string>()): Set<string> {
  if (ts.isTypeReferenceNode(node)) names.add(node.typeName.getText());
  if (ts.isExpressionWithTypeArguments(node)) names.add(node.expression.getText());
  node.forEachChild((child) => void typesNamedIn(child, names));
  return names;
}

/** What one file of the script API declares. `pages` names the page of each file, for links. */
export function scriptBlocks(file: string, pages: Record<string, string>): string[] {
  const all = Object.keys(API_FILES).flatMap(declaredIn);
  return all
    .filter((declared) => declared.file === file)
    .flatMap(({ name, heading, node }) => {
      const named = typesNamedIn(node);
      const links = all
        .filter((other) => other.name !== name && named.has(other.name))
        .map(
          (other) =>
            `[${other.name}](${other.file === file ? '' : pages[other.file]}#${slug(other.heading)})`,
        );
      return [
        `## ${heading}`,
        helpOf(node),
        ...body(node),
        links.length > 0 ? `See ${links.join(', ')}.` : '',
      ];
    });
}
