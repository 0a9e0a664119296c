const { BIN, ready } = require('./ready');

ready();
// npm runs scripts in the package's folder, but relative paths mean the user's.
process.chdir(process.env.INIT_CWD ?? '.');
require(BIN);
