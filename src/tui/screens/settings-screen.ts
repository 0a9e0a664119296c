import { success, type Result } from '../../domain/result';
import { parseName } from '../../formats/cast';
import {
  DEFAULT_DELAY_MS,
  THEME_NAMES,
  type Preferences,
  type Settings,
} from '../../formats/settings-file';
import type { Actions } from '../keymap';
import type { Surface } from '../paint/surface';
import { Screen } from '../screen';
import { drawTitleBar } from '../widgets/chrome';
import { onOrOff, OptionList, turned, type Option } from './option-list';

type Choices = Preferences & Pick<Settings, 'name' | 'names'>;

/** The slowest first. */
const PACES = [
  { name: 'slow', delay: 1000 },
  { name: 'steady', delay: 650 },
  { name: 'brisk', delay: DEFAULT_DELAY_MS },
  { name: 'fast', delay: 150 },
  { name: 'instant', delay: 0 },
];

const OPTIONS: readonly Option<Choices>[] = [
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
    explain: () => 'It rings when a ship sinks.',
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
];

/** It shows what is in force. A change holds at once, and is remembered. */
export class SettingsScreen extends Screen {
  readonly context = 'settings';
  readonly standing = 'side';
  private readonly list: OptionList<Choices> = new OptionList<Choices>(this.app, {
    title: 'Settings',
    options: () => OPTIONS,
    choices: () => ({ ...this.app.preferences, name: this.app.services.settings.current.name }),
    choose: (change): void => {
      this.app.prefer(change);
      this.app.services.settings.update(() => change);
    },
    button: { label: 'Enter: done', press: () => this.app.pop() },
  });

  protected readonly actions: Actions<'settings'> = {
    ...this.list.actions,
    done: () => this.app.pop(),
  };

  draw(surface: Surface): void {
    this.list.draw(drawTitleBar(surface, ['settings']));
  }
}
