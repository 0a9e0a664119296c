import { failure, type Result } from '../../domain/result';
import { collectChunks, readAtMost } from '../../formats/bytes';
import { quoted } from '../../formats/words';
import type { Invocation } from '../../shell/invocation';
import { cannotReadMessage } from '../../storage/disk-files';
import { isBoatsIdOrLink } from './formats/one-line';
import { readPuzzles } from './formats/puzzle-text';
import type { Puzzle } from './logic/puzzle';

const MAX_SOURCE_BYTES = 1024 * 1024;

/**
 * The puzzles of a file, of stdin, or of an ID or address as it stands, with any `--ships`.
 * There is always at least one, and a problem names its file and line.
 */
export async function puzzlesFrom(
  source: string,
  invocation: Invocation<{ ships?: number[] }>,
): Promise<Result<Puzzle>[]> {
  const { ships } = invocation.options;
  const named = (name: string, results: Result<Puzzle>[]): Result<Puzzle>[] =>
    results.map((result) => (result.ok ? result : failure(`${name}: ${result.problem}`)));
  if (isBoatsIdOrLink(source)) return named(quoted(source), readPuzzles(source, ships));
  const { name, chunks } = invocation.openFileOrStdin(source);
  return collectChunks(chunks, MAX_SOURCE_BYTES).then(
    (gathered) => {
      const bytes = readAtMost(gathered, MAX_SOURCE_BYTES);
      return named(name, bytes ? readPuzzles(bytes, ships) : [failure('it is larger than 1 MB.')]);
    },
    (error: unknown) => [failure(cannotReadMessage(name, error))],
  );
}
