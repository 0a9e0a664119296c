import { Encounter } from '../../domain/campaign/encounter';
import { effectText, effectTitle } from '../../domain/campaign/setup';
import { SYSTEMS } from '../../domain/campaign/systems';
import { failure, type Result, success } from '../../domain/result';
import { SYSTEM_NAMES, type ToolUse } from '../../domain/tools';
import { changeLines, nextEnemyShotText } from '../../formats/encounter-text';
import type { EncounterHeader } from '../../formats/record/kinds/encounter';
import { positionName, squareName } from '../../formats/square-text';
import { readToolUse, toolExample, toolWord } from '../../formats/tool-text';
import { counted, joinWithAnd } from '../../formats/words';
import type { LineIo } from '../../plain/dialogue';
import type { ToolCommands } from '../../plain/plain-aiming';
import { playPlainBattle } from '../../plain/plain-battle';
import type { Session } from '../../session/session';
import { throwIfPlayerLeft } from '../../session/stage';

/** Plays a campaign's battle as lines of text. Throws `PlayerLeft` if the player leaves. */
export async function fightInLines(session: Session<EncounterHeader>, io: LineIo): Promise<void> {
  const encounter = session.game instanceof Encounter ? session.game : undefined;
  if (encounter) io.say(...systemAndEffectLines(encounter));
  if (encounter?.volleys.length === 0) io.say(...changeLines({ changes: encounter.opening }));
  const announcing: LineIo = {
    ...io,
    ask(prompt, signal): Promise<string | undefined> {
      io.say(...(encounter ? turnStatusLines(encounter) : []), 'Your move.');
      return io.ask(prompt, signal);
    },
  };
  await playPlainBattle(session, announcing, encounter && systemDialogue(encounter, io));
  throwIfPlayerLeft(session.finishedRecord);
}

/** A line for each system, refit and enemy rule, saying what each does. */
function systemAndEffectLines({ systems, setup }: Encounter): string[] {
  const { perTurn, perSinking } = setup.energy;
  const effects = setup.effects.map(
    (effect) => `${effectTitle(effect.name)}: ${effectText(effect)}`,
  );
  return [
    'In a campaign, a turn ends with a sinking as well as with a miss.',
    `A turn gives ${perTurn} energy, and a sinking ${perSinking}. Before your shot you may use one system:`,
    ...systems.map(
      ({ name, cost, power, ship }) =>
        `${name === 'engines' ? name : toolExample(name)} (${cost} energy, on the ${ship.name} at ${positionName(ship.squares)}): ${SYSTEMS[name].text(power)}`,
    ),
    ...effects,
    ...(effects.join().includes('spare shot') ? ['A spare shot keeps the turn after a miss.'] : []),
  ];
}

function turnStatusLines(encounter: Encounter): string[] {
  const { hull, setup, energy, maxEnergy, shields, spareShots, systems } = encounter;
  const ready = systems.flatMap(({ name, cost, refusal }) =>
    refusal ? [] : `${toolWord(name)} (${cost})`,
  );
  const state = [
    `Hull: ${hull} of ${setup.fullHull}.`,
    `Energy: ${energy} of ${maxEnergy}.`,
    shields > 0 && `Shields: ${shields}.`,
    spareShots.first > 0 && `You have ${counted(spareShots.first, 'spare shot')}.`,
    spareShots.second > 0 && `The enemy has ${counted(spareShots.second, 'spare shot')}.`,
    `Ready: ${joinWithAnd(ready) || 'no system'}.`,
  ];
  return [state.filter(Boolean).join(' '), `Next enemy shot: ${nextEnemyShotText(encounter)}.`];
}

function systemDialogue(encounter: Encounter, io: LineIo): ToolCommands {
  const listMoves = (): void => {
    const lines = encounter.engineMoves.map(
      ({ target, to = [] }, at) =>
        `engines ${at + 1}: the ship at ${target && squareName(target)} to ${positionName(to)}`,
    );
    io.say(...(lines.length > 0 ? lines : ['No ship can move.']));
  };
  return {
    help: () => [
      ...systemAndEffectLines(encounter),
      'Alone, engines takes a ship out of the next enemy shot, and mine is laid under that shot.',
    ],
    commands: { moves: { help: 'list the moves that the engines can make', run: listMoves } },
    read: (line) => readSystemUse(line.trim().toLowerCase(), encounter),
  };
}

function readSystemUse(line: string, encounter: Encounter): Result<ToolUse> | undefined {
  const { shownShot, view } = encounter;
  if (line === 'mine' && shownShot) return success({ name: 'mine', target: shownShot.square });
  const number = /^engines?\b\s*(.*)$/s.exec(line)?.[1];
  if (number === undefined) return readToolUse(line, view.size, SYSTEM_NAMES);
  // If the engines cannot be used at all, pass the move on, so that the rules say why.
  if (!encounter.toolChargesOf('first').engines) return success({ name: 'engines' });
  const move = number ? encounter.engineMoves[Number(number) - 1] : encounter.evasion;
  if (move) return success(move);
  const problem = number ? 'There is no such move.' : 'No move of the engines escapes a shown hit.';
  return failure(`${problem} Type moves for a list, and then engines and a number.`);
}
