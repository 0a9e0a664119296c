const { default: Sequencer } = require('@jest/test-sequencer');

const isNetworkTest = ({ path }) => /__tests__.network/.test(path);

/** The network's tests take longest, so they go first, and no core is left idle at the end. */
module.exports = class extends Sequencer {
  async sort(tests) {
    return (await super.sort(tests)).sort((a, b) => isNetworkTest(b) - isNetworkTest(a));
  }
};
