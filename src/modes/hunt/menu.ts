import { freshSeed } from '../../cpu/seeds';
import { failure, success } from '../../domain/result';
import { ALL_HIT, huntNotes } from '../../formats/board/reading';
import { counted } from '../../formats/words';
import { ScreenStage } from '../../tui/screen-stage';
import { FilePicker } from '../../tui/screens/file-picker';
import { showHunt } from './screen';
import { type HuntOcean, startHunt } from './start';

export function openHunt(stage: ScreenStage): Promise<void> {
  return hunt(stage, 'hunt');
}

export function openSonarHunt(stage: ScreenStage): Promise<void> {
  return hunt(stage, 'sonar hunt', undefined, true);
}

export function pickOcean({ app }: ScreenStage): void {
  const picker = new FilePicker(app, 'Hunt in a file', (reading, source) => {
    const { board } = reading;
    if (!board.values.includes('#')) return failure({ reason: ALL_HIT, layout: [] });
    const squares = counted(board.where((mark) => mark === '#').length, 'ship square');
    const open = (): void =>
      void ScreenStage.run(app, (stage) => hunt(stage, 'file hunt', { board, source }));
    // A preview would give the hunt away.
    return success({ notes: [`${squares} to find.`, ...huntNotes(reading)], open });
  });
  app.push(picker);
}

/** `last` is what Quick play is to start from now on. */
function hunt(stage: ScreenStage, last: string, ocean?: HuntOcean, sonar?: boolean): Promise<void> {
  const { games, settings } = stage.services;
  settings.update(() => ({ last }));
  return showHunt(stage, startHunt(freshSeed(), games, ocean, sonar));
}
