import { parseName } from '../../../formats/cast';
import { abandonSaved, invitingFriend, returningFriend } from '../game/friends';
import type { StoredGame } from '../../../session/ports';
import { unfinishedGame } from '../../../session/stored-games';
import type { ScreenHost } from '../../../tui/screen';
import { Prompt } from '../../../tui/screens/prompt';
import { hostScreen } from '../../../tui/network/host-screen';
import { joinScreen } from '../../../tui/network/join-screen';
import { Visit } from './visit';

export function host(app: ScreenHost): void {
  withName(app, (name) => app.push(hostScreen(app, name)));
}

export function join(app: ScreenHost): void {
  withName(app, (name) => {
    const screen = joinScreen(app, (invitation, refuse) => {
      void new Visit(app, invitingFriend(invitation, name, app.services)).connect(refuse);
    });
    app.push(screen);
  });
}

export function resume(app: ScreenHost, save: StoredGame, refuse: (problem: string) => void): void {
  const friend = returningFriend(save, app.services);
  if (friend.ok) void new Visit(app, friend.value).connect(refuse);
  else refuse(friend.problem);
}

/** Returns why it cannot be done, if it cannot. */
export function abandon({ services }: ScreenHost, file: string): string | undefined {
  const save = unfinishedGame(file, services.games);
  const closed = save.ok ? abandonSaved(save.value, services) : save;
  return closed.ok ? undefined : closed.problem;
}

/** A name is asked for once, and is then among the settings. */
function withName(app: ScreenHost, proceed: (name: string) => void): void {
  const { settings } = app.services;
  if (settings.current.name) return proceed(settings.current.name);
  const accept = (text: string): string | undefined => {
    const name = parseName(text);
    if (!name.ok) return name.problem;
    settings.update(() => ({ name: name.value }));
    proceed(name.value);
    return undefined;
  };
  app.push(new Prompt(app, 'Your name, for your friend to see:', accept));
}
