/** Top to bottom. A part of `src` may import from any layer below its own, and from no other. */
const LAYERS = [
  ['main.ts'],
  ['cli/'],
  ['modes/index.ts'],
  ['modes/[^/]+/'],
  ['shell/'],
  ['tui/', 'plain/', 'storage/', 'links/'],
  ['session/'],
  ['analysis/'],
  ['formats/'],
  ['cpu/'],
  ['domain/'],
];

const within = (parts) => parts.map((part) => `^src/${part}`);
const rule = (name, from, to) => ({ name, severity: 'error', from, to });
const onlyIn = (name, parts, path) => rule(name, { pathNot: within(parts) }, { path });

const downwards = LAYERS.flatMap((layer, depth) =>
  layer.map((part) =>
    rule(
      'only-downwards',
      { path: `^src/${part}` },
      { pathNot: within([part, ...LAYERS.slice(depth + 1).flat()]), path: '^src/' },
    ),
  ),
);

module.exports = {
  forbidden: [
    ...downwards,
    rule('no-circle', {}, { circular: true }),
    rule(
      'no-mode-imports-another',
      { path: '^src/modes/([^/]+)/' },
      { path: '^src/modes/[^/]+/', pathNot: '^src/modes/$1/' },
    ),
    onlyIn('modes-only-through-their-list', ['modes/'], '^src/modes/[^/]+/'),
    rule(
      'modes-load-late',
      { path: '^src/modes/index.ts' },
      { path: '^src/modes/', dynamic: false },
    ),
    onlyIn('blessed-only-in-terminal', ['tui/terminal/'], '(^|node_modules/)blessed'),
    onlyIn('disk-only-in-storage', ['storage/'], '^(node:)?fs(/|$)'),
    onlyIn(
      'sockets-and-processes-only-in-links',
      ['links/', 'modes/network/direct/'],
      '^(node:)?(net|tls|child_process)$',
    ),
    rule('no-package-in-domain', { path: '^src/domain/' }, { pathNot: '^src/' }),
  ],
  // An import of types counts as any other.
  options: { tsPreCompilationDeps: true, doNotFollow: { path: 'node_modules' } },
};
