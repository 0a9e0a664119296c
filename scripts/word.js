// Exports docs/reference/design.md as a Word document.
const { readFileSync, writeFileSync } = require('node:fs');
const { join } = require('node:path');
const { Document, HeadingLevel, Packer, Paragraph, TextRun } = require('docx');
const { Lexer } = require('marked');
const { ROOT } = require('./fingerprint');

const CODE = { font: 'Consolas', size: 19 };
const HEADINGS = [HeadingLevel.TITLE, HeadingLevel.HEADING_1, HeadingLevel.HEADING_2];
const SPACING = { after: 120 };

function runs(tokens, style = {}) {
  return tokens.flatMap((token) => {
    if (token.tokens)
      return runs(token.tokens, token.type === 'strong' ? { ...style, bold: true } : style);
    const text = token.text.replace(/\s+/g, ' ');
    return new TextRun({ text, ...style, ...(token.type === 'codespan' ? CODE : {}) });
  });
}

function paragraphs(block) {
  switch (block.type) {
    case 'heading':
      return [
        new Paragraph({
          heading: HEADINGS[block.depth - 1],
          spacing: { before: 240, ...SPACING },
          children: runs(block.tokens),
        }),
      ];
    case 'paragraph':
      return [new Paragraph({ spacing: SPACING, children: runs(block.tokens) })];
    case 'list':
      return block.items.map(
        (item) =>
          new Paragraph({ bullet: { level: 0 }, spacing: SPACING, children: runs(item.tokens) }),
      );
    case 'code':
      return [...block.text.split('\n'), ''].map(
        (text) => new Paragraph({ children: [new TextRun({ text, ...CODE })] }),
      );
    case 'space':
      return [];
    default:
      throw new Error(`The export cannot show a ${block.type} yet.`);
  }
}

function wordDocument() {
  const children = Lexer.lex(
    readFileSync(join(ROOT, 'docs', 'reference', 'design.md'), 'utf8'),
  ).flatMap(paragraphs);
  const styles = { default: { document: { run: { font: 'Calibri', size: 22 } } } };
  const authors = { creator: 'The Battleship authors', lastModifiedBy: 'The Battleship authors' };
  return Packer.toBuffer(
    new Document({ title: 'Battleship: design', ...authors, styles, sections: [{ children }] }),
  );
}

wordDocument().then((bytes) =>
  writeFileSync(process.argv[2] ?? join(ROOT, 'docs', 'reference', 'design.docx'), bytes),
);
