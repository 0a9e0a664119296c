// Needs Linux, for /proc and util-linux's `script`. Name parts to run only those.
import { removeScratchFolders } from '../__tests__/support/folders';
import '../__tests__/support/loopback-only';
import { anchors } from './anchors';
import { assist } from './assist';
import { campaign } from './campaign';
import { ending } from './ending';
import { history, saving } from './history';
import { league } from './league/league';
import { readability } from './league/readability';
import { learning } from './learning';
import { kills, network } from './network';
import { playing, rematches } from './playing';
import { puzzle } from './puzzle';
import { relay, relayKills, relayStories } from './relay';
import { simulation } from './simulation';
import { soak } from './soak';
import { startUp } from './start-up';
import { strength } from './strength';
import { thinking, thinkOn } from './thinking';
import { thorough } from './thorough';

const PARTS = {
  thinking,
  startUp,
  playing,
  ending,
  rematches,
  saving,
  history,
  assist,
  network,
  relay,
};

/** These take minutes, and run only when named. */
const SLOW_PARTS = {
  thorough,
  simulation,
  strength,
  learning,
  league,
  readability,
  anchors,
  kills,
  relayKills,
  relayStories,
  soak,
  campaign,
  puzzle,
};

async function main(wanted: string[]): Promise<void> {
  for (const [name, part] of Object.entries({ ...PARTS, ...SLOW_PARTS })) {
    if (wanted.length > 0 ? wanted.includes(name) : name in PARTS) await part();
  }
}

// `thinking` runs this file again for each of its boards.
const { BENCH_BOARD } = process.env;
if (BENCH_BOARD) console.log(JSON.stringify(thinkOn(BENCH_BOARD)));
else main(process.argv.slice(2)).finally(removeScratchFolders);
