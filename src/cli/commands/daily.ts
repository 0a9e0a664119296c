import { Option } from 'commander';
import { calendarLines, streakText } from '../../analysis/daily-log';
import { parseDay, today } from '../../formats/days';
import { dailyLog, openDaily } from '../../modes/solo/daily';
import { required } from '../../shell/failures';
import { play } from '../../shell/perform';
import type { CommandSpec } from '../../shell/invocation';
import { parsedBy, saveOption } from '../../shell/options';

export const command: CommandSpec = {
  options: () => [
    new Option('--date <YYYY-MM-DD>', "practise on an earlier day's fleet").argParser(
      parsedBy(parseDay),
    ),
    new Option('--list', "print the month's calendar and your streak instead"),
    saveOption(),
  ],
  async run(invocation) {
    const { date = today(), list } = invocation.options;
    const log = await invocation.waitFor(dailyLog(invocation));
    if (list) {
      if (log.warning) invocation.warn(log.warning);
      return invocation.print([...calendarLines(log, date), streakText(log.streak(today()))]);
    }
    const { session, notice } = required(openDaily(date, log, invocation.games));
    return play(invocation, session, [notice, log.warning].filter(Boolean).join(' ') || undefined);
  },
};
