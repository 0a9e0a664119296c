import { type Result, success } from '../../domain/result';
import { parseName } from '../../formats/player-names';
import { DEFAULT_RELAY, parseRelay } from '../../formats/relay-address';
import {
  DEFAULT_DELAY_MS,
  type Preferences,
  type Settings,
  THEME_NAMES,
} from '../../formats/settings-file';
import { type Actions, arrows, key, Keymap, PAGING } from '../keymap';
import type { Surface } from '../paint/surface';
import { Screen } from '../screen';
import { drawTitleBar } from '../widgets/chrome';
import { type FormRow, onOrOff, OptionList, turned } from './option-list';

export const SETTINGS_KEYS = new Keymap('settings', {
  ...arrows('choose a setting and change it', 'change'),
  ...PAGING,
  edit: key('space', 'type your name or a relay; change any other setting', 'type'),
  done: key('enter', 'go back to the menu', 'done'),
});

type Choices = Preferences & Pick<Settings, 'name' | 'names' | 'relay'>;

/** The slowest first. */
const PACES = [
  { name: 'slow', delay: 1000 },
  { name: 'steady', delay: 650 },
  { name: 'brisk', delay: DEFAULT_DELAY_MS },
  { name: 'fast', delay: 150 },
  { name: 'instant', delay: 0 },
];

const OPTIONS: readonly FormRow<Choices>[] = [
  {
    label: 'Theme',
    value: ({ theme }) => theme,
    explain: () => `The colours: ${THEME_NAMES.join(', ')}.`,
    turn: ({ theme }, by) => ({ theme: turned(THEME_NAMES, theme, by) }),
  },
  {
    label: 'Pace',
    // `--delay` may have given a pause that has no name.
    value: ({ delay }) => PACES.find((pace) => pace.delay === delay)?.name ?? `${delay} ms`,
    explain: ({ delay }) =>
      delay > 0 ? `The CPU waits ${delay} ms before each shot.` : 'The CPU fires at once.',
    turn: ({ delay }, by): Partial<Choices> => {
      const inOrder = by > 0 ? PACES : PACES.toReversed();
      return { delay: (inOrder.find((pace) => (delay - pace.delay) * by > 0) ?? inOrder[0]).delay };
    },
  },
  {
    label: 'Animation',
    value: ({ animation }) => onOrOff(animation),
    explain: ({ delay }) =>
      delay > 0 ? 'Splashes, explosions and sinkings.' : 'At this pace nothing is animated.',
    turn: ({ animation }) => ({ animation: !animation }),
  },
  {
    label: 'Bell',
    value: ({ bell }) => onOrOff(bell),
    explain: () => 'It rings when a ship sinks, or a wait for a friend ends.',
    turn: ({ bell }) => ({ bell: !bell }),
  },
  {
    label: 'Your name',
    value: ({ name }) => name ?? 'not given',
    explain: () => 'For games with a friend. Space types it.',
    read: (_, text): Result<Partial<Choices>> => {
      const name = parseName(text);
      // The names of the last two players would hide the new one.
      return name.ok ? success({ name: name.value, names: undefined }) : name;
    },
  },
  {
    label: 'Relay',
    value: ({ relay = DEFAULT_RELAY }) => relay.replace('https://', ''),
    explain: () => 'The ntfy server for a friend anywhere. Space types it.',
    read: (_, text): Result<Partial<Choices>> => {
      const relay = parseRelay(text);
      return relay.ok ? success({ relay: relay.value }) : relay;
    },
  },
];

/** It shows what is in force. A change holds at once, and is remembered. */
export class SettingsScreen extends Screen {
  readonly keymap = SETTINGS_KEYS;
  override readonly role = 'side';
  private readonly list: OptionList<Choices> = new OptionList<Choices>(this.app, {
    title: 'Settings',
    options: () => OPTIONS,
    choices: () => ({ ...this.app.services.settings.current, ...this.app.preferences }),
    choose: (change): void => {
      this.app.prefer(change);
      this.app.services.settings.update(() => change);
    },
    button: { label: 'Enter: done', press: () => this.app.pop() },
  });

  protected readonly actions: Actions<typeof SETTINGS_KEYS> = {
    ...this.list.actions,
    done: () => this.app.pop(),
  };

  draw(surface: Surface): void {
    this.list.draw(drawTitleBar(surface, ['settings']));
  }
}
