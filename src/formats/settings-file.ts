import * as v from 'valibot';
import { DEFAULT_LEVEL, LEVEL_NAMES, type LevelName } from '../domain/level';
import { failure, success, type Result } from '../domain/result';
import { Rules } from '../domain/rules';
import type { Layout } from '../domain/ship';
import { readAtMost } from './bytes';
import { checked, layoutJson, layoutSchema, parseJson, rulesJson, rulesSchema } from './schemas';
import { withoutPadding } from './text-lines';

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
  const text = withoutPadding(new TextDecoder().decode(bytes));
  // A power cut can leave the file empty, and there is nothing in that to protect.
  if (text.trim() === '') return success(defaultSettings());
  const json = parseJson(text);
  const stamp = checked(versionSchema, json);
  if (!stamp.ok) return failure('it is not JSON with a version number.');
  if (stamp.value.version > VERSION) return failure('it was written by a newer Battleship.');
  const settings = checked(settingsSchema, json);
  return settings.ok ? success(settings.value) : failure(`it is damaged (${settings.problem}).`);
}
