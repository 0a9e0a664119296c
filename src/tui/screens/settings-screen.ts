import { parsePlayerName } from '../../formats/player-names';
import { DEFAULT_RELAY, parseRelay } from '../../formats/relay-address';
import {
  DEFAULT_DELAY_MS,
  type Preferences,
  type Settings,
  THEME_NAMES,
} from '../../formats/settings-file';
import { arrows, key, Keymap, PAGING } from '../keymap';
import type { Screen, ScreenHost } from '../screen';
import { cycled, type FormRow, FormScreen, onOrOff, rowParser, onOffRow } from './form-screen';

export const SETTINGS_KEYS = new Keymap('settings', {
  ...arrows('choose a setting and change it', 'change'),
  ...PAGING,
  edit: key('space', 'type your name or a relay; change any other setting', 'type'),
  submit: key('enter', 'go back to the menu', 'done'),
});

type SettingsChoices = Preferences & Pick<Settings, 'name' | 'names' | 'relay'>;

/** The named pauses before the CPU's shots, from the slowest to the fastest. */
const NAMED_CPU_DELAYS = [
  { name: 'slow', delay: 1000 },
  { name: 'steady', delay: 650 },
  { name: 'brisk', delay: DEFAULT_DELAY_MS },
  { name: 'fast', delay: 150 },
  { name: 'instant', delay: 0 },
];

const SETTINGS_ROWS: readonly FormRow<SettingsChoices>[] = [
  {
    label: 'Theme',
    value: ({ theme }) => theme,
    explanation: () => `The colours: ${THEME_NAMES.join(', ')}.`,
    cycle: ({ theme }, by) => ({ theme: cycled(THEME_NAMES, theme, by) }),
  },
  {
    label: 'Pace',
    // `--delay` may have given a pause that has no name.
    value: ({ delay }) =>
      NAMED_CPU_DELAYS.find((pace) => pace.delay === delay)?.name ?? `${delay} ms`,
    explanation: ({ delay }) =>
      delay > 0 ? `The CPU waits ${delay} ms before each shot.` : 'The CPU fires at once.',
    cycle: ({ delay }, by): Partial<SettingsChoices> => {
      const inOrder = by > 0 ? NAMED_CPU_DELAYS : NAMED_CPU_DELAYS.toReversed();
      return { delay: (inOrder.find((pace) => (delay - pace.delay) * by > 0) ?? inOrder[0]).delay };
    },
  },
  {
    label: 'Animation',
    value: ({ animation }) => onOrOff(animation),
    explanation: ({ delay }) =>
      delay > 0 ? 'Splashes, explosions and sinkings.' : 'At this pace nothing is animated.',
    cycle: ({ animation }) => ({ animation: !animation }),
  },
  onOffRow('bell', 'Bell', 'It rings when a ship sinks, or a wait for a friend ends.'),
  {
    label: 'Your name',
    value: ({ name }) => name ?? 'not given',
    explanation: () => 'For games with a friend. Space types it.',
    // Clear the saved names for two-player games, which would override the new name.
    read: rowParser(parsePlayerName, (name) => ({ name, names: undefined })),
  },
  {
    label: 'Relay',
    value: ({ relay = DEFAULT_RELAY }) => relay.replace('https://', ''),
    explanation: () => 'The ntfy server for a friend anywhere. Space types it.',
    read: rowParser(parseRelay, (relay) => ({ relay })),
  },
];

/** Shows the settings now in use. A change takes effect at once, and is saved. */
export function settingsScreen(app: ScreenHost): Screen {
  const { settings } = app.services;
  return new FormScreen<SettingsChoices>(app, {
    keymap: SETTINGS_KEYS,
    titleBarText: 'settings',
    title: 'Settings',
    button: 'Enter: done',
    initial: { ...settings.current, ...app.preferences },
    rows: () => SETTINGS_ROWS,
    onChange(change): void {
      app.changePreferences(change);
      settings.update(() => change);
    },
    submit: () => app.pop(),
  });
}
