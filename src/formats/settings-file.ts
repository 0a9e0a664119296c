import * as v from 'valibot';
import { MAX_SIDE, MIN_SIDE } from '../domain/board-size';
import { DEFAULT_LEVEL, LEARNING_LEVEL, LEVEL_NAMES } from '../domain/level';
import { failure, type Result, success } from '../domain/result';
import { MAX_SHIPS, Rules, RULES_NAMES } from '../domain/rules';
import type { BySide } from '../domain/shot';
import { TURN_NAMES } from '../domain/turn-rule';
import { DEFAULT_NAMES, isSameName, LONGEST_NAME, parsePlayerName } from './player-names';
import { parseRelay } from './relay-address';
import {
  layoutJson,
  layoutSchema,
  parsedTextSchema,
  rulesWithoutLandSchema,
  rulesJson,
  wholeNumber,
} from './schemas';
import { readVersionedJson } from './versioned-json';
import { quoted } from './words';

const SETTINGS_VERSION = 2;

export const THEME_NAMES = ['dark', 'light', 'contrast'] as const;
export type ThemeName = (typeof THEME_NAMES)[number];
export const DEFAULT_DELAY_MS = 350;
export const LONGEST_DELAY_MS = 60_000;

const optionalBooleanSchema = v.optional(v.boolean());
const playerNameSchema = v.pipe(
  v.string(),
  v.check((text) => parsePlayerName(text).ok && text.length <= LONGEST_NAME),
);
const namesSchema = v.pipe(
  v.object({ first: playerNameSchema, second: playerNameSchema }),
  v.check(({ first, second }) => !isSameName(first, second)),
);
const relaySchema = parsedTextSchema('a relay', (text) => {
  const relay = parseRelay(text);
  return relay.ok ? relay.value : undefined;
});
const VERSION_1_FIELDS = {
  theme: v.picklist(THEME_NAMES),
  rules: rulesWithoutLandSchema,
  /** The next opponent's level: the level last chosen, or the next level up after a win. */
  level: v.picklist(LEVEL_NAMES),
  /** Whether the Admiral learns from the player's earlier games. */
  learn: v.boolean(),
  /** Layouts placed by hand and not yet played, keyed by the `key` of their rules. */
  layouts: v.record(v.string(), layoutSchema),
};
const settingsSchema = v.object({
  ...VERSION_1_FIELDS,
  /** The pause before each CPU shot, in milliseconds. At 0 nothing is animated. */
  delay: wholeNumber(0, LONGEST_DELAY_MS),
  animation: v.boolean(),
  bell: v.boolean(),
  /** Islands and tools apply only to games against the CPU, so they are not part of `rules`. */
  islands: optionalBooleanSchema,
  tools: optionalBooleanSchema,
  /** Whether a puzzle automatically shows water around ships and in completed rows and columns. */
  autoWater: optionalBooleanSchema,
  /** Whether a puzzle's clock is hidden until the end. */
  hideClock: optionalBooleanSchema,
  /** The puzzle techniques whose lessons are done. */
  lessons: v.optional(v.array(v.string())),
  name: v.optional(playerNameSchema),
  /** The ntfy server for games hosted through a relay, if it is not the default server. */
  relay: v.optional(relaySchema),
  /** The names last typed for a two-player game at one keyboard. */
  names: v.optional(namesSchema),
});

/** The contents of the settings file. */
export type Settings = Readonly<v.InferOutput<typeof settingsSchema>>;
/** How the full screen looks and sounds. */
export type Preferences = Pick<Settings, 'theme' | 'delay' | 'animation' | 'bell'>;

export const DEFAULT_PREFERENCES: Preferences = {
  theme: 'dark',
  delay: DEFAULT_DELAY_MS,
  animation: true,
  bell: false,
};

export function defaultSettings(): Settings {
  const nextBattle = { rules: new Rules(), level: DEFAULT_LEVEL, learn: true };
  return { ...DEFAULT_PREFERENCES, ...nextBattle, layouts: {} };
}

/** The names for a two-player game. Until both are set, the first player has the user's name. */
export function twoPlayerNames({ name, names }: Pick<Settings, 'name' | 'names'>): BySide<string> {
  if (names) return names;
  if (!name) return DEFAULT_NAMES;
  const { first, second } = DEFAULT_NAMES;
  return { first: name, second: isSameName(name, second) ? first : second };
}

/** Version 1 stored `learn: false` for any level but the Admiral, so that value is ignored. */
const version1Schema = v.pipe(
  v.object(VERSION_1_FIELDS),
  v.transform((old): Settings => ({
    ...defaultSettings(),
    ...old,
    learn: old.learn || old.level !== LEARNING_LEVEL,
  })),
);

const choicesText = (names: readonly string[]): string =>
  `${names.slice(0, -1).map(quoted).join(', ')} or ${quoted(names[names.length - 1])}`;
const ALLOWED_SIDE_TEXT = `a whole number from ${MIN_SIDE} to ${MAX_SIDE}`;

/** Each setting's allowed values, for error messages. Settings not listed are true or false. */
const ALLOWED_VALUE_TEXTS: Readonly<Record<string, string>> = {
  theme: choicesText(THEME_NAMES),
  delay: `a whole number of milliseconds from 0 to ${LONGEST_DELAY_MS}`,
  name: `a name of 1 to ${LONGEST_NAME} characters, other than "You"`,
  relay: 'the URL of an ntfy server, as in "https://ntfy.example.org"',
  names: 'two different names, as in {"first": "Ann", "second": "Bob"}',
  level: choicesText(LEVEL_NAMES),
  lessons: 'a list of techniques, as in ["full line"]',
  layouts: 'a set of layouts, each with its ships written as in "A1-A5 C3-F3", or {} for none',
  rules: 'a set of name, rows, columns, ships, touching and turns',
  'rules.land': 'left out',
  'rules.name': choicesText(RULES_NAMES),
  'rules.rows': ALLOWED_SIDE_TEXT,
  'rules.columns': ALLOWED_SIDE_TEXT,
  'rules.ships': `a list of 1 to ${MAX_SHIPS} lengths from 1 to ${MAX_SIDE}, as in [5, 4, 3]`,
  'rules.turns': choicesText(TURN_NAMES),
};

function describeInvalidSetting({ path, input }: v.BaseIssue<unknown>): string {
  const keys = path?.map(({ key }) => String(key)) ?? [];
  const name = keys.slice(0, keys[0] === 'rules' ? 2 : 1).join('.');
  const isMissing = input === undefined && name === keys.join('.');
  const allowed = ALLOWED_VALUE_TEXTS[name] ?? 'true or false';
  return `the setting "${name}" ${isMissing ? 'is missing. It ' : ''}must be ${allowed}.`;
}

export function writeSettings({ rules, layouts, ...others }: Settings): string {
  const texts = Object.entries(layouts).map(([key, ships]) => [key, layoutJson(ships)] as const);
  const json = { ...others, rules: rulesJson(rules), layouts: Object.fromEntries(texts) };
  return `${JSON.stringify({ version: SETTINGS_VERSION, ...json }, undefined, 2)}\n`;
}

export function readSettings(chunks: Iterable<Uint8Array>): Result<Settings> {
  const file = readVersionedJson(chunks, SETTINGS_VERSION);
  if (!file.ok) return file;
  const json = file.value;
  if (!json) return success(defaultSettings());
  const schema = json.version < SETTINGS_VERSION ? version1Schema : settingsSchema;
  const { success: isValid, output, issues } = v.safeParse(schema, json, { abortEarly: true });
  return isValid ? success(output) : failure(describeInvalidSetting(issues[0]));
}

export const SETTINGS_FORMAT = {
  contents: 'settings',
  empty: defaultSettings,
  read: readSettings,
  write: writeSettings,
};
