import type { Battle } from '../../domain/battle';
import type { Volley } from '../../domain/shot';
import type { OpponentId } from './opponents';

/** As the opponent sees it. `struck` is a hit taken, and `tricked` a tool used against it. */
type Moment =
  | 'start'
  | 'again'
  | 'struck'
  | 'sunk'
  | 'sinks'
  | 'tricked'
  | 'mined'
  | 'arms'
  | 'cornered'
  | 'closing'
  | 'wins'
  | 'loses';

/** A bar parts those that take turns. Each fits a row of 60 columns with its speaker's name. */
export const REMARKS: Readonly<Record<OpponentId, Readonly<Record<Moment, string>>>> = {
  smuggler: {
    start: 'Nothing to declare, officer.',
    again: 'Back for another look in the hold?',
    struck: 'Mind the brandy!|That crate was paid for.|Who talked?',
    sunk: 'Never saw that boat in my life.|There goes my margin.',
    sinks: 'I know a man who buys scrap.|Call it a handling fee.',
    tricked: 'Have you a warrant for that?|I sold you that, did I not?',
    mined: 'Somebody has mined my short cut!',
    arms: 'This one fell off a freighter.',
    cornered: 'Could we not come to an arrangement?',
    closing: 'One boat left. Name your price.',
    wins: 'You never saw me.',
    loses: 'Take the cargo. It was never mine.',
  },
  fisher: {
    start: 'Hush. You will scare the herring.',
    again: 'I threw you back once already.',
    struck: 'I only just mended that!|Oi! My nets!|She leaked before, mind.',
    sunk: 'Forty years I had that boat.|The crabs will like her.',
    sinks: 'That one is a keeper.|It was THIS big, I shall tell them.',
    tricked: 'In my day we used a worm.|That is not sporting.',
    mined: 'That was no lobster pot!',
    arms: 'Time for the big hook.',
    cornered: 'One boat is all I started with.',
    closing: 'Now to reel you in.',
    wins: 'Too small. Back you go.',
    loses: 'So you are the one that got away.',
  },
  keeper: {
    start: 'A visitor! Do mind the rocks.',
    again: 'Twice in one year! I shall make tea.',
    struck: 'You have cracked a pane.|Wipe your feet.|That goes in the log.',
    sunk: 'Another light goes out.|And I had just polished her.',
    sinks: 'I did say to mind the rocks.|Wreck, one. Weather, fair.',
    tricked: 'It is rude to pry, dear.|What a noisy contraption.',
    mined: 'That is not on my chart!',
    arms: 'Let us have some light on you.',
    cornered: 'The lamp is burning low.',
    closing: 'I can see your last lantern, dear.',
    wins: 'Do call again. So few can.',
    loses: 'Go on, then. I will light you out.',
  },
  corsair: {
    start: 'Nice fleet. I will have it.',
    again: 'You brought me more ships? How kind.',
    struck: 'Ha! It bites!|A scratch! Again!|Now it is a party.',
    sunk: 'I stole that one fair and square!|Fewer to share the gold.',
    sinks: 'Supper, sharks!|Ha! Who is next?',
    tricked: 'Cheating? I like you.|Ooh. I want one of those.',
    mined: 'Who leaves THAT lying about?',
    arms: 'Light everything that has a fuse!',
    cornered: 'One ship, one eye. Plenty.',
    closing: 'Fetch the plank!',
    wins: 'Swim home, and tell them who did it.',
    loses: 'What a fight! Ever thought of piracy?',
  },
  commodore: {
    start: 'Be quick. Luncheon is at one.',
    again: 'Have we not sunk you already?',
    struck: 'I say!|You have spilt my sherry.|That paint was fresh, sir!',
    sunk: 'I shall write to the papers.|A planned descent. Carry on.',
    sinks: 'Just as in my memoirs.|That should be worth a medal.',
    tricked: 'That is not in the regulations!|Gadgets. Pah.',
    mined: 'Who was steering? Was it I?',
    arms: 'What does this button do?',
    cornered: 'We are advancing to the rear.',
    closing: 'Steward, chill the champagne.',
    wins: 'And in time for the soup.',
    loses: 'The Admiral need not hear of this.',
  },
  ghost: {
    start: 'Three hundred years I have waited.',
    again: 'You came back. So did I.',
    struck: 'I almost felt that.|It tickles.|One more hole. No matter.',
    sunk: 'She has sunk before.|She knows the way down.',
    sinks: 'More hands for my crew.|Come down. It is quiet here.',
    tricked: 'You see right through me.|Is anybody there? Yes.',
    mined: 'Loud enough to wake the... oh.',
    arms: 'The drowned owe me a favour.',
    cornered: 'Is that the dawn?',
    closing: 'I have kept you a hammock.',
    wins: 'You get used to the damp.',
    loses: 'At last. Thank you.',
  },
  admiral: {
    start: 'I have read your log. Begin.',
    again: 'Persistence. Good. Now add thought.',
    struck: 'Noted.|A sound shot.|I would have fired there too.',
    sunk: 'Close the line.|I had allowed for that. Barely.',
    sinks: 'It could have been nowhere else.|Arithmetic, Captain.',
    tricked: 'You saved that for me. Wise.|And when those run out?',
    mined: 'That, I did not calculate.',
    arms: 'Rank has its privileges.',
    cornered: 'Nobody has come this far.',
    closing: 'You are running out of sea.',
    wins: 'Study the chart, and come again.',
    loses: 'My sword, Captain. The sea is yours.',
  },
};

export function remark(opponent: OpponentId, moment: Moment, turn: number = 0): string {
  const lines = REMARKS[opponent][moment].split('|');
  return `"${lines[turn % lines.length]}"`;
}

/** What the opponent has to say of the player's last move and all since. Both sides have seen those. */
export function remarkOn(
  opponent: OpponentId,
  battle: Battle,
  isRetry: boolean,
): string | undefined {
  const { volleys, rules } = battle;
  const afloat = { first: rules.lengths.length, second: rules.lengths.length };
  const moments = volleys.map((volley) => {
    afloat[volley.side] -= volley.shots.filter(({ sunk }) => sunk).length;
    return momentOf(volley, afloat[volley.side]);
  });
  const own = volleys.findLastIndex(({ side }) => side === 'first');
  if (own < 0) return remark(opponent, isRetry ? 'again' : 'start');
  const moment = moments.slice(own).findLast(Boolean);
  return moment && remark(opponent, moment, moments.filter((other) => other === moment).length - 1);
}

/** `afloat` is how many ships the volley left in the waters that it fell on. */
function momentOf({ side, shots, tool, mine }: Volley, afloat: number): Moment | undefined {
  const isPlayer = side === 'first';
  if (shots.some(({ sunk }) => sunk)) {
    const byAfloat: Moment[] = isPlayer
      ? ['loses', 'cornered', 'sunk']
      : ['wins', 'closing', 'sinks'];
    return byAfloat[Math.min(afloat, 2)];
  }
  if (mine) return 'mined';
  // Where a mine is laid, or that one is, is the player's secret.
  if (tool && tool.name !== 'mine') return isPlayer ? 'tricked' : 'arms';
  return isPlayer && shots.some(({ hit }) => hit) ? 'struck' : undefined;
}
