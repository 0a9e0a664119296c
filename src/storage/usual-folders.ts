import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { ignoringErrors } from './file-errors';

interface Folders {
  readonly data?: string;
  readonly config?: string;
}

/** A user may have none, as in a container. */
export function userFolder(): string | undefined {
  return ignoringErrors(homedir);
}

/** Where the platform has programs keep things. A relative path counts as unset, as XDG asks. */
export function usualFolders(platform: string, env: NodeJS.ProcessEnv, user?: string): Folders {
  const under = (base: string | undefined, path: string): string | undefined =>
    base && isAbsolute(base) ? join(base, path) : undefined;
  const place = (base: string | undefined, usual: string, own = 'battleship'): string | undefined =>
    under(base, own) ?? under(user, join(usual, own));
  if (platform === 'win32') {
    return {
      data: place(env.LOCALAPPDATA, 'AppData/Local', 'battleship/Data'),
      config: place(env.APPDATA, 'AppData/Roaming', 'battleship/Config'),
    };
  }
  if (platform === 'darwin') {
    return {
      data: under(user, 'Library/Application Support/battleship'),
      config: under(user, 'Library/Preferences/battleship'),
    };
  }
  return {
    data: place(env.XDG_DATA_HOME, '.local/share'),
    config: place(env.XDG_CONFIG_HOME, '.config'),
  };
}
