import type { Sprite } from './inks';

/**
 * A ship with its bow to the left. Spaces cut a sprite into pieces, and every second piece is
 * repeated as far as it takes to give the ship its length.
 */
interface ShipArt {
  /** The side view, used on the smallest squares, where a deck has no room for detail. */
  readonly profile: Sprite;
  /** The views from above, 3, 5 and 7 pixels wide. */
  readonly plans: readonly Sprite[];
}

// prettier-ignore
const FRIGATE: ShipArt = {
  profile: [
    '..... . .k... . ...',
    '..kt. . tttt. . .y.',
    'sssss s sssss s sss',
    '..ppp p ppppp p pp.',
  ],
  plans: [
    [
      '.sss s tts s sss',
      'sskt p tkp p pys',
      '.sss s tts s sss',
    ],
    [
      '....sss s sssss s ssss.',
      '..ssppp p tttpp p ypyps',
      'sspkktp p kttpk p yyyps',
      '..ssppp p tttpp p ypyps',
      '....sss s sssss s ssss.',
    ],
    [
      '.......ss s sssssss s sssss.',
      '....ssspp p pttpppp p ppppps',
      '..ssppptt p tkttptt p pypyps',
      'ssppkkktt p tkttpkk p pyyyps',
      '..ssppptt p tkttptt p pypyps',
      '....ssspp p pttpppp p ppppps',
      '.......ss s sssssss s sssss.',
    ],
  ],
};

// prettier-ignore
const CRUISER: ShipArt = {
  profile: [
    '..... . t.k.k . ...',
    '.kkt. . ttttt . tk.',
    'sssss s sssss s sss',
    '..ppp p ppppp p pp.',
  ],
  plans: [
    [
      '.sss s tt s ssss',
      'sskt d tk d dtks',
      '.sss s tt s ssss',
    ],
    [
      '....sss s sssss s ssss.',
      '..ssddd d ttppp d dddds',
      'sddkktd d ktkpk d tkkds',
      '..ssddd d ttppp d dddds',
      '....sss s sssss s ssss.',
    ],
    [
      '.......ss s sssssss s sssss..',
      '....sssdd d dttdddd d ddddds.',
      '..ssdddtt d tktpppp d ttdddds',
      'ssddkkktt d tktpkpk d ttkkkds',
      '..ssdddtt d tktpppp d ttdddds',
      '....sssdd d dttdddd d ddddds.',
      '.......ss s sssssss s sssss..',
    ],
  ],
};

// prettier-ignore
const DESTROYER: ShipArt = {
  profile: [
    '... . .k.. . .',
    '.kt . ttt. . .',
    'sss s ssss s s',
    '.pp p pppp p .',
  ],
  plans: [
    [
      '.ss s tt s ss',
      'ssk p tk p ps',
      '.ss s tt s ss',
    ],
    [
      '....s s ssss s s.',
      '..ssp p ttpp p ps',
      'sskkt p ktpk p ks',
      '..ssp p ttpp p ps',
      '....s s ssss s s.',
    ],
    [
      '......s s sssss s ss.',
      '....ssp p ttppp p pps',
      '..ssppt p ktptt p kps',
      'sspkkkt p ktpkk p pps',
      '..ssppt p ktptt p kps',
      '....ssp p ttppp p pps',
      '......s s sssss s ss.',
    ],
  ],
};

// prettier-ignore
const SUBMARINE: ShipArt = {
  profile: [
    '.. . .t. . ...',
    '.. . tt. . ..u',
    'uu u uuu u uuu',
    '.u u uuu u u.u',
  ],
  plans: [
    [
      '.u u uu u u.u',
      'uu u tt u uuu',
      '.u u uu u u.u',
    ],
    [
      '... . .u. . ...u',
      '.uu u uuu u uu.u',
      'uuu p tkt p uuuu',
      '.uu u uuu u uu.u',
      '... . .u. . ...u',
    ],
    [
      '.... . ..u.. . .....',
      '..uu u uuuuu u u...u',
      '.uuu u uttpu u uuu.u',
      'uupp p tkttp p ppuuu',
      '.uuu u uttpu u uuu.u',
      '..uu u uuuuu u u...u',
      '.... . ..u.. . .....',
    ],
  ],
};

// prettier-ignore
const PATROL_BOAT: ShipArt = {
  profile: [
    '..k . .',
    '.tt . .',
    'sss s s',
    '.pp p p',
  ],
  plans: [
    [
      '.ss s s',
      'skt d s',
      '.ss s s',
    ],
    [
      '..sss s s',
      '.sdtt d s',
      'sdktt d s',
      '.sdtt d s',
      '..sss s s',
    ],
    [
      '....... . .',
      '...ssss s s',
      '.ssdttd d s',
      'sdkdktd d s',
      '.ssdttd d s',
      '...ssss s s',
      '....... . .',
    ],
  ],
};

// prettier-ignore
const CARRIER: ShipArt = {
  profile: [
    '........ . ..tk.. . ....',
    '..y...y. . .tttt. . .y..',
    'ssssssss s ssssss s ssss',
    '..pppppp p pppppp p ppp.',
  ],
  plans: [
    [
      '.spp ppp pttkt ppp ps',
      'sppy ttp ttptt ptt ps',
      '.spp ppp ppppp ppp ps',
    ],
    [
      '...sss ssss stttkts ssss ss.',
      '.ssppp pppp pttkttp pppp pps',
      'sppyyp ttpp ppppppp ttpp yps',
      '.ssppp pppp ppppppp pppp pps',
      '...sss ssss sssssss ssss ss.',
    ],
    [
      '.....sssssss ssss sstttttts ssss sss.',
      '..sssppptppp pppp pptkktktp pppp ppps',
      '.sppppptttpp pppp ppkkkkkkp pppp pyps',
      'sppyyppptppp ttpp ttppttppt tppt pyps',
      '.spppppppppp pppp pptpppptp pppp pyps',
      '..sssppppppp pppp ptttppttt pppp ppps',
      '.....sssssss ssss sssssssss ssss sss.',
    ],
  ],
};

// prettier-ignore
const BATTLESHIP: ShipArt = {
  profile: [
    '....... . .t.k. . .....',
    '..kktt. . tttkt . ttkk.',
    'sssssss s sssss s sssss',
    '..ppppp p ppppp p pppp.',
  ],
  plans: [
    [
      '.ssssss s ttt s sssss',
      'sddkktd d tkt d dtkks',
      '.ssssss s ttt s sssss',
    ],
    [
      '....sssss s sssssss s sssss..',
      '..ssdkktt d pttpppp d ttkkds.',
      'ssdddddtt d tktpkpk d ttdddds',
      '..ssdkktt d pttpppp d ttkkds.',
      '....sssss s sssssss s sssss..',
    ],
    [
      '.......ssssssss s ssssssss s ssssss...',
      '....sssdddddddd d dpppkpkp d ddddddss.',
      '..ssdkkttdkkktt d ptttpppp d ttkkkddds',
      'ssdddddttddddtt d tkktpkpk d ttdddddds',
      '..ssdkkttdkkktt d ptttpppp d ttkkkddds',
      '....sssdddddddd d dpppkpkp d ddddddss.',
      '.......ssssssss s ssssssss s ssssss...',
    ],
  ],
};

/** The art for any ship longer than five squares. Its containers repeat to fill the length. */
// prettier-ignore
const FREIGHTER: ShipArt = {
  profile: [
    '... ....dd .tk.',
    '... ddyyyy .tt.',
    'sss ssssss ssss',
    '..p pppppp ppp.',
  ],
  plans: [
    [
      '..s ssssss tts',
      'ssp ddkyyk tks',
      '..s ssssss tts',
    ],
    [
      '...ss ssssssss sss.',
      '.sspp dddkyyyk ttps',
      'sppkp dddkyyyk ktks',
      '.sspp dddkyyyk ttps',
      '...ss ssssssss sss.',
    ],
    [
      '.....ss ssssssss ssss.',
      '...sspp dddkyyyk ttpps',
      '.sspppp dddkyyyk ktpps',
      'sppkppp kkkkkkkk ktpks',
      '.sspppp yyykdddk ktpps',
      '...sspp yyykdddk ttpps',
      '.....ss ssssssss ssss.',
    ],
  ],
};

const ART_BY_LENGTH = [PATROL_BOAT, SUBMARINE, FRIGATE, BATTLESHIP, CARRIER];
/** The kinds of ship whose art is chosen by name, because another kind has the same length. */
const ART_BY_NAME = new Map([
  ['cruiser', CRUISER],
  ['destroyer', DESTROYER],
  ['submarine', SUBMARINE],
]);

export function shipArt(length: number, name: string = ''): ShipArt {
  return ART_BY_NAME.get(name) ?? ART_BY_LENGTH.at(length - 1) ?? FREIGHTER;
}
