// The baseline: the least that a blessed game could do.
const blessed = require('blessed');

const screen = blessed.screen();
blessed.box({ parent: screen, left: 0, width: '50%', border: 'line', content: 'left' });
blessed.box({ parent: screen, left: '50%', width: '50%', border: 'line', content: 'quit' });
screen.key('C-c', () => process.exit(0));
screen.render();
