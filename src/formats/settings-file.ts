import * as v from 'valibot';
import { MAX_SIDE, MIN_SIDE } from '../domain/board-size';
import { DEFAULT_LEVEL, LEVEL_NAMES, type LevelName } from '../domain/level';
import { failure, success, type Result } from '../domain/result';
import { MAX_SHIPS, Rules, RULES_NAMES } from '../domain/rules';
import type { Layout } from '../domain/ship';
import { TURN_NAMES } from '../domain/turn-rule';
import { readAtMost } from './bytes';
import { checked, layoutJson, layoutSchema, parseJson, rulesJson, rulesSchema } from './schemas';
import { decodeText, withoutPadding } from './text-lines';
import { quoted } from './words';

const VERSION = 1;
const MAX_BYTES = 1024 * 1024;

export const THEME_NAMES = ['dark', 'light', 'contrast'] as const;
export type ThemeName = (typeof THEME_NAMES)[number];
export const DEFAULT_THEME: ThemeName = 'dark';

/** What the menu remembers. */
export interface Settings {
  readonly theme: ThemeName;
  readonly rules: Rules;
  readonly level: LevelName;
  readonly learn: boolean;
  /** Layouts placed by hand and not yet played, by the key of their rules. */
  readonly layouts: Readonly<Partial<Record<string, Layout>>>;
}

export function defaultSettings(): Settings {
  return {
    theme: DEFAULT_THEME,
    rules: new Rules(),
    level: DEFAULT_LEVEL,
    learn: false,
    layouts: {},
  };
}

const versionSchema = v.object({ version: v.number() });
const settingsSchema = v.object({
  theme: v.picklist(THEME_NAMES),
  rules: rulesSchema,
  level: v.picklist(LEVEL_NAMES),
  learn: v.boolean(),
  layouts: v.record(v.string(), layoutSchema),
});

const oneOf = (names: readonly string[]): string =>
  `${names.slice(0, -1).map(quoted).join(', ')} or ${quoted(names[names.length - 1])}`;
const A_SIDE = `a whole number from ${MIN_SIDE} to ${MAX_SIDE}`;

/** What each setting may be. */
const ALLOWED: Readonly<Record<string, string>> = {
  theme: oneOf(THEME_NAMES),
  level: oneOf(LEVEL_NAMES),
  learn: 'true or false',
  layouts: 'a set of layouts, each with its ships written as in "A1-A5 C3-F3", or {} for none',
  rules: 'a set of name, rows, columns, ships, touching and turns',
  'rules.name': oneOf(RULES_NAMES),
  'rules.rows': A_SIDE,
  'rules.columns': A_SIDE,
  'rules.ships': `a list of 1 to ${MAX_SHIPS} lengths from 1 to ${MAX_SIDE}, as in [5, 4, 3]`,
  'rules.touching': 'true or false',
  'rules.turns': oneOf(TURN_NAMES),
};

function describeIssue({ path, input }: v.BaseIssue<unknown>): string {
  const keys = path?.map(({ key }) => String(key)) ?? [];
  const name = keys.slice(0, keys[0] === 'rules' ? 2 : 1).join('.');
  const isMissing = input === undefined && name === keys.join('.');
  return `the setting "${name}" ${isMissing ? 'is missing. It ' : ''}must be ${ALLOWED[name]}.`;
}

export function writeSettings({ theme, rules, level, learn, layouts }: Settings): string {
  const texts = Object.entries(layouts).map(
    ([key, layout = []]) => [key, layoutJson(layout)] as const,
  );
  const json = { theme, rules: rulesJson(rules), level, learn, layouts: Object.fromEntries(texts) };
  return `${JSON.stringify({ version: VERSION, ...json }, undefined, 2)}\n`;
}

export function readSettings(chunks: Iterable<Uint8Array>): Result<Settings> {
  const bytes = readAtMost(chunks, MAX_BYTES);
  if (!bytes) return failure('it is larger than 1 MiB.');
  const text = withoutPadding(decodeText(bytes));
  // A power cut can leave the file empty, and there is nothing in that to protect.
  if (text.trim() === '') return success(defaultSettings());
  const json = parseJson(text);
  const stamp = checked(versionSchema, json);
  if (!stamp.ok) return failure('it is not JSON with a version number.');
  if (stamp.value.version > VERSION) return failure('it was written by a newer Battleship.');
  const {
    success: isSound,
    output,
    issues,
  } = v.safeParse(settingsSchema, json, { abortEarly: true });
  return isSound ? success(output) : failure(describeIssue(issues[0]));
}
