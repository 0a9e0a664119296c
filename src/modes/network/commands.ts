import { parsePlayerName } from '../../formats/player-names';
import { DEFAULT_RELAY, parseRelay } from '../../formats/relay-address';
import { fixedTerms } from '../../session/new-game';
import { throwIfPlayerLeft } from '../../session/stage';
import { valueOrFail } from '../../shell/failures';
import type { Invocation } from '../../shell/invocation';
import { defineCommand, type Flow, onStage } from '../../shell/mode';
import {
  type OptionValues,
  numberOption,
  textOption,
  type ValueOption,
} from '../../shell/option-table';
import { FLEET, RULES_OPTIONS, SAVE, termsFrom } from '../../shell/options';
import { checkFleetFile, placementStartFromOptions } from '../../shell/placement-start';
import { runFlow } from '../../shell/run-flow';
import { DEFAULT_PORT, hostForFriend, joinFriend, playFriend } from './flow';
import type { Friend } from './game/friend';
import { HIGHEST_PORT, type Invitation, parseInvitation } from './protocol/invitation';

const NAME = { value: '<text>', help: 'what your friend sees you as', parse: parsePlayerName };
const PORT_HELP = `${DEFAULT_PORT} unless given; 0 takes any free one`;

/** Given without an address, `--relay` has the value `true`. */
const RELAY_OPTION: ValueOption<string | true> = {
  value: '[url]',
  help: 'reach a friend anywhere through an ntfy server, ntfy.sh unless given or set',
  parse: parseRelay,
  conflicts: ['port', 'listen'],
};

const JOIN_OPTIONS = { name: NAME, fleet: FLEET, save: SAVE };
type JoinOptions = OptionValues<typeof JOIN_OPTIONS>;

export const host = defineCommand({
  options: {
    relay: RELAY_OPTION,
    port: numberOption('<n>', PORT_HELP, 0, HIGHEST_PORT),
    listen: textOption('<address>', 'listen at this address alone, not at all of them'),
    name: NAME,
    fleet: FLEET,
    save: SAVE,
    ...RULES_OPTIONS,
  },
  async run(invocation) {
    const { options } = invocation;
    const { listen: address, port } = options;
    const name = ownName(invocation, 'Host');
    const start = placementStartFromOptions(invocation);
    const { rules } = start.from === 'file' ? start.loaded.fleet : termsFrom(options);
    const usualRelay = invocation.settings.current.relay ?? DEFAULT_RELAY;
    const relay = options.relay === true ? usualRelay : options.relay;
    const friend = hostForFriend(rules, name, { address, port, relay }, invocation);
    return runFlow(invocation, playFriend(valueOrFail(await friend.connectOrLeave()), start));
  },
});

export const join = defineCommand({
  argument: ['[invitation...]', 'what the host sent you; it is asked for unless given'],
  options: JOIN_OPTIONS,
  async run(invocation, ...words) {
    checkFleetFile(invocation);
    const friendFor = (invitation: Invitation): Friend =>
      joinFriend(invitation, ownName(invocation, 'Guest'), invocation);
    const connectTo = async (text: string): Promise<Friend> =>
      valueOrFail(await friendFor(valueOrFail(parseInvitation(text))).connectOrLeave());
    const given = words.join(' ');
    if (given) return runFlow(invocation, playAsGuest(await connectTo(given), invocation));
    // A failure to connect ends the command, on the full screen too.
    return runFlow(invocation, async (stage) => {
      const friend = await onStage(stage, {
        plain: async ({ io }) =>
          connectTo(throwIfPlayerLeft(await io.ask('Paste the invitation: '))),
        async screen(stage) {
          const { connectOnScreen, joinScreen } = await import('./screens/menu');
          const invitation = await stage.ask<Invitation>((answer) => joinScreen(stage.app, answer));
          return valueOrFail(await connectOnScreen(stage, friendFor(invitation)));
        },
      });
      await playAsGuest(friend, invocation)(stage);
    });
  },
});

/** Checks any fleet file against the rules that the host has sent, and then plays. */
function playAsGuest(friend: Friend, invocation: Invocation<JoinOptions>): Flow {
  try {
    return playFriend(friend, placementStartFromOptions(invocation, fixedTerms(friend.rules)));
  } catch (error) {
    friend.leave();
    throw error;
  }
}

/** The name from `--name`, else from the settings if a person is typing, else `role`. */
function ownName({ options, system, settings }: Invocation<JoinOptions>, role: string): string {
  return options.name ?? (system.isTerminal('stdin') ? settings.current.name : undefined) ?? role;
}
