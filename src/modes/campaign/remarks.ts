import type { Battle } from '../../domain/battle';
import type { Volley } from '../../domain/shot';
import type { OpponentId } from './opponents';

/** As the opponent sees it: `struck` is being hit, and `tricked` is the player using a tool. */
type Moment =
  | 'start'
  | 'struck'
  | 'sunk'
  | 'sinks'
  | 'tricked'
  | 'mined'
  | 'cornered'
  | 'closing'
  | 'wins'
  | 'loses';

/** "|" separates remarks used in turn. Each must fit 60 columns with its speaker's name. */
export const OPPONENT_REMARKS: Readonly<Record<OpponentId, Readonly<Record<Moment, string>>>> = {
  smuggler: {
    start: 'Nothing to declare, officer.',
    struck: 'Mind the brandy!|That crate was paid for.|Who talked?',
    sunk: 'Never saw that boat in my life.|There goes my margin.',
    sinks: 'I know a man who buys scrap.|Call it a handling fee.',
    tricked: 'Have you a warrant for that?|I sold you that, did I not?',
    mined: 'Somebody has mined my short cut!',
    cornered: 'Could we not come to an arrangement?',
    closing: 'One boat left. Name your price.',
    wins: 'You never saw me.',
    loses: 'Take the cargo. It was never mine.',
  },
  fisher: {
    start: 'Hush. You will scare the herring.',
    struck: 'I only just mended that!|Oi! My nets!|She leaked before, mind.',
    sunk: 'Forty years I had that boat.|The crabs will like her.',
    sinks: 'That one is a keeper.|It was THIS big, I shall tell them.',
    tricked: 'In my day we used a worm.|That is not sporting.',
    mined: 'That was no lobster pot!',
    cornered: 'One boat is all I started with.',
    closing: 'Now to reel you in.',
    wins: 'Too small. Back you go.',
    loses: 'So you are the one that got away.',
  },
  keeper: {
    start: 'A visitor! Do mind the rocks.',
    struck: 'You have cracked a pane.|Wipe your feet.|That goes in the log.',
    sunk: 'Another light goes out.|And I had just polished her.',
    sinks: 'I did say to mind the rocks.|Wreck, one. Weather, fair.',
    tricked: 'It is rude to pry, dear.|What a noisy contraption.',
    mined: 'That is not on my chart!',
    cornered: 'The lamp is burning low.',
    closing: 'I can see your last lantern, dear.',
    wins: 'Do call again. So few can.',
    loses: 'Go on, then. I will light you out.',
  },
  corsair: {
    start: 'Nice fleet. I will have it.',
    struck: 'Ha! It bites!|A scratch! Again!|Now it is a party.',
    sunk: 'I stole that one fair and square!|Fewer to share the gold.',
    sinks: 'Supper, sharks!|Ha! Who is next?',
    tricked: 'Cheating? I like you.|Ooh. I want one of those.',
    mined: 'Who leaves THAT lying about?',
    cornered: 'One ship, one eye. Plenty.',
    closing: 'Fetch the plank!',
    wins: 'Swim home, and tell them who did it.',
    loses: 'What a fight! Ever thought of piracy?',
  },
  commodore: {
    start: 'Be quick. Luncheon is at one.',
    struck: 'I say!|You have spilt my sherry.|That paint was fresh, sir!',
    sunk: 'I shall write to the papers.|A planned descent. Carry on.',
    sinks: 'Just as in my memoirs.|That should be worth a medal.',
    tricked: 'That is not in the regulations!|Gadgets. Pah.',
    mined: 'Who was steering? Was it I?',
    cornered: 'We are advancing to the rear.',
    closing: 'Steward, chill the champagne.',
    wins: 'And in time for the soup.',
    loses: 'The Admiral need not hear of this.',
  },
  ghost: {
    start: 'Three hundred years I have waited.',
    struck: 'I almost felt that.|It tickles.|One more hole. No matter.',
    sunk: 'She has sunk before.|She knows the way down.',
    sinks: 'More hands for my crew.|Come down. It is quiet here.',
    tricked: 'You see right through me.|Is anybody there? Yes.',
    mined: 'Loud enough to wake the... oh.',
    cornered: 'Is that the dawn?',
    closing: 'I have kept you a hammock.',
    wins: 'You get used to the damp.',
    loses: 'At last. Thank you.',
  },
  sapper: {
    start: 'Tread lightly. I forget where I put them.',
    struck: 'Careful! That is live!|Not the red crate!',
    sunk: 'She was going to blow up anyway.|Lovely bang, that.',
    sinks: 'Boom.|I counted to three. Mostly.',
    tricked: 'Who wired that for you?|Neat work.',
    mined: 'One of mine? No. One of yours.',
    cornered: 'My fuse is getting short.',
    closing: 'Cover your ears.',
    wins: 'Sweep up after yourself.',
    loses: 'Well, that went off badly.',
  },
  gunner: {
    start: 'WHAT? SPEAK UP!',
    struck: 'Was that the door?|I felt that one.',
    sunk: 'There go my best guns.|WHO SANK?',
    sinks: 'Reload!|Right in the breadbasket.',
    tricked: 'Too quiet. I do not trust it.|Call that a gun?',
    mined: 'THAT ONE I HEARD.',
    cornered: 'One deck left. Load everything.',
    closing: 'Roll out the big one.',
    wins: 'GOOD GAME! I SAID, GOOD GAME!',
    loses: 'Peace and quiet at last.',
  },
  whaler: {
    start: 'You are not white, but you will do.',
    struck: 'I have had worse from a calf.|It only angers me.',
    sunk: 'Down she goes, line and all.|Lower another boat!',
    sinks: 'Fast to her, lads!|Oil for the lamps.',
    tricked: 'The whale never needed that.|Tricks!',
    mined: 'Stove in, from below!',
    cornered: 'I will row, if I must.',
    closing: 'There she blows!',
    wins: 'Too small to boil down.',
    loses: 'Call me a tow.',
  },
  pilot: {
    start: 'I know every rock here by name.',
    struck: 'That was not a rock.|Hard to port!',
    sunk: 'A new wreck for the chart.|Mark her with a buoy.',
    sinks: 'You should have hired me.|Shallow there, is it not?',
    tricked: 'I do that with a bit of string.|Who gave you my charts?',
    mined: 'That was deep water yesterday!',
    cornered: 'I know a back way out.',
    closing: 'Let me show you to the bottom.',
    wins: 'That will be ten crowns for the tour.',
    loses: 'Keep the red buoys on your left.',
  },
  merchant: {
    start: 'All breakages must be paid for.',
    struck: 'That goes on your bill.|Not the porcelain!',
    sunk: 'Insured, happily.|Twice insured, that one.',
    sinks: 'A poor investment.|I will give you a penny for her.',
    tricked: 'I can get you those cheaper.|Is there a patent?',
    mined: 'Is that covered?',
    cornered: 'Everything must go!',
    closing: 'My final offer.',
    wins: 'A pleasure doing business.',
    loses: 'Ruined! Until Tuesday.',
  },
  kraken: {
    start: 'Something woke me. Was it you?',
    struck: 'I have more arms.|That stung.',
    sunk: 'It will grow back.|I was fond of that one.',
    sinks: 'Crunchy.|Mostly splinters.',
    tricked: 'What a small, bright toy.|I hear you too.',
    mined: 'That one was spicy.',
    cornered: 'The deep is calling.',
    closing: 'One more bite.',
    wins: 'Back to sleep.',
    loses: 'Wake me in a thousand years.',
  },
  empress: {
    start: 'You may kneel, or you may sink.',
    struck: 'How dare you.|We are not amused.',
    sunk: 'Build Us another.|Someone will answer for that.',
    sinks: 'So ends a rebellion.|We claim the wreck.',
    tricked: 'We shall have that banned.|How very common.',
    mined: 'Who put that in Our sea?',
    cornered: 'Where is Our guard?',
    closing: 'Any last petitions?',
    wins: 'You have Our leave to drown.',
    loses: 'Mind the crown. It pinches.',
  },
  admiral: {
    start: 'I have read your log. Begin.',
    struck: 'Noted.|A sound shot.|I would have fired there too.',
    sunk: 'Close the line.|I had allowed for that. Barely.',
    sinks: 'It could have been nowhere else.|Arithmetic, Captain.',
    tricked: 'You saved that for me. Wise.|And when those run out?',
    mined: 'That, I did not calculate.',
    cornered: 'Nobody has come this far.',
    closing: 'You are running out of sea.',
    wins: 'Study the chart, and come again.',
    loses: 'My sword, Captain. The sea is yours.',
  },
};

export function remark(opponent: string, moment: Moment, turn: number = 0): string {
  const lines = OPPONENT_REMARKS[opponent as OpponentId][moment].split('|');
  return `"${lines[turn % lines.length]}"`;
}

/** The opponent's remark on the player's last move or anything since. It reveals no secret. */
export function remarkOnLatestMoves(opponent: string, battle: Battle): string | undefined {
  const { volleys, rules } = battle;
  const afloat = { first: rules.lengths.length, second: rules.lengths.length };
  const moments = volleys.map((volley) => {
    afloat[volley.side] -= volley.shots.filter(({ sunk }) => sunk).length;
    return remarkOccasionOf(volley, afloat[volley.side]);
  });
  const own = volleys.findLastIndex(({ side }) => side === 'first');
  if (own < 0) return remark(opponent, 'start');
  const moment = moments.slice(own).findLast(Boolean);
  return moment && remark(opponent, moment, moments.filter((other) => other === moment).length - 1);
}

/** `afloat` is how many ships the side under fire has left after the volley. */
function remarkOccasionOf({ side, shots, tool, mine }: Volley, afloat: number): Moment | undefined {
  const isPlayer = side === 'first';
  if (shots.some(({ sunk }) => sunk)) {
    const byAfloat: Moment[] = isPlayer
      ? ['loses', 'cornered', 'sunk']
      : ['wins', 'closing', 'sinks'];
    return byAfloat[Math.min(afloat, 2)];
  }
  if (mine) return 'mined';
  // Laying a mine gets no remark, because the opponent does not know about the mine.
  if (isPlayer && tool && tool.name !== 'mine') return 'tricked';
  return isPlayer && shots.some(({ hit }) => hit) ? 'struck' : undefined;
}
