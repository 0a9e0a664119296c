import { join } from 'node:path';
import { NodeSystem } from './cli/node-system';
import { runCommandLine } from './cli/program';

const system = new NodeSystem(join(__dirname, '..', 'fleets'));
void runCommandLine(process.argv.slice(2), system).then((status) => {
  process.exitCode = status;
  system.closeStdin();
});
