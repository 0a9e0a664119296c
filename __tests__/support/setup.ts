import fc from 'fast-check';
import { EmulatedGame } from './emulated-game';
import { removeScratchFolders } from './folders';
import './loopback-only';

fc.configureGlobal({ seed: 1805 });
afterEach(() => EmulatedGame.closeAll());
afterAll(removeScratchFolders);
