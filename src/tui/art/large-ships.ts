import type { ShipArt } from './inks';

// prettier-ignore
export const CARRIER: ShipArt = {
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
export const BATTLESHIP: ShipArt = {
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

/** Any longer ship is a freighter, with as many containers as it has room for. */
// prettier-ignore
export const FREIGHTER: ShipArt = {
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
