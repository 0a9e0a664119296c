import { failure, success, type Result } from '../../domain/result';
import { HIGHEST_PORT } from '../../modes/network/protocol/invitation';
import { awaitedFriend, DEFAULT_PORT } from '../../modes/network/game/friends';
import type { ScreenHost } from '../screen';
import { NO_FILE_RULES, RULE_SET, type Choices } from '../screens/new-game-options';
import { NewGameScreen } from '../screens/new-game-screen';
import type { Option } from '../screens/option-list';
import { Visit } from '../../modes/network/screens/visit';

const EVERYWHERE = 'all';

const ADDRESS: Option<Choices> = {
  label: 'Listen at',
  value: ({ address }) => address ?? 'all addresses',
  explain: () => `Space types one, such as 127.0.0.1, or "${EVERYWHERE}".`,
  read: (_, text) => success({ address: text.toLowerCase() === EVERYWHERE ? undefined : text }),
};

const PORT: Option<Choices> = {
  label: 'Port',
  value: ({ port = DEFAULT_PORT }) => (port === 0 ? 'any free one' : String(port)),
  explain: () => 'Space types another. 0 takes any free one.',
  read: (_, text): Result<Partial<Choices>> =>
    /^\d+$/.test(text) && Number(text) <= HIGHEST_PORT
      ? success({ port: Number(text) })
      : failure(`A port is a whole number from 0 to ${HIGHEST_PORT}.`),
};

/** The new-game screen for a host. It stays up if the port cannot be had. */
export function hostScreen(app: ScreenHost, name: string): NewGameScreen {
  return new NewGameScreen(app, {
    title: 'Host a game',
    leading: [RULE_SET, ADDRESS, PORT],
    button: 'Enter: make an invitation',
    start({ rules, address, port }, refuse): void {
      if (rules.name === 'file') return refuse(NO_FILE_RULES);
      app.services.settings.update(() => ({ rules }));
      const friend = awaitedFriend({ rules, name, address, port }, app.services);
      void new Visit(app, friend).connect(refuse);
    },
  });
}
