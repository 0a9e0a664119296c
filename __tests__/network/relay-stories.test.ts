import { closeRelays, hasNtfy } from '../support/ntfy';
import { QUICK_STORIES } from '../support/relay-stories';
import { Person } from '../support/two-friends';

afterEach(async () => {
  Person.stopAll();
  await closeRelays();
});

// The slow stories are in the benchmark, as `relayStories`.
(hasNtfy ? test : test.skip).each(Object.entries(QUICK_STORIES))('%s', (_, story) => story());
