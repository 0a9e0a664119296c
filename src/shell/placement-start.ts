import type { Rules } from '../domain/rules';
import { readBoard } from '../formats/board/board-file';
import type { FleetConstraints } from '../formats/board/board-fleet';
import { loadFleetFile, fleetFitProblem } from '../session/new-game';
import type { PlacementStart } from '../session/stage';
import { CommandFailed, valueOrFail, UsageError } from './failures';
import type { Invocation } from './invocation';
import { type RulesOptions, termsFrom } from './options';

type FleetOptions = RulesOptions & { readonly fleet?: string };

/** Where the options say that the player's fleet comes from. */
export function placementStartFromOptions(
  invocation: Invocation<FleetOptions>,
  terms: FleetConstraints = termsFrom(invocation.options),
): PlacementStart {
  const { options, files } = invocation;
  const file = fleetFile(invocation);
  if (file !== undefined) {
    return { from: 'file', loaded: valueOrFail(loadFleetFile(file, terms, files)) };
  }
  requirePlayableRules(options, 'Name one with --fleet FILE.');
  return { from: options.fleet === undefined ? 'nothing' : 'random' };
}

/** The rules for a command with no fleet file. `cure` is the advice if the rules need a file. */
export function requirePlayableRules(
  options: RulesOptions,
  cure: string = 'Give --size and --ships instead.',
): Rules {
  const { rules } = termsFrom(options);
  if (rules.name === 'file') {
    throw new UsageError(`--rules file takes its board and ships from a fleet file.\n${cure}`);
  }
  const problem = fleetFitProblem(rules);
  if (problem) throw new CommandFailed(problem);
  return rules;
}

/** Fails early if the `--fleet` file holds no board, for a command that gets its rules later. */
export function checkFleetFile(invocation: Invocation<FleetOptions>): void {
  const file = fleetFile(invocation);
  if (file !== undefined) valueOrFail(invocation.files.read(file, readBoard));
}

/** The path given to `--fleet`, or undefined for "random". An existing file "Random" is a path. */
function fleetFile({ options: { fleet }, files }: Invocation<FleetOptions>): string | undefined {
  const isRandom =
    fleet === 'random' || (fleet?.toLowerCase() === 'random' && files.kindOf(fleet) === 'missing');
  return isRandom ? undefined : fleet;
}
