import type { ShipArt } from './inks';

// prettier-ignore
export const FRIGATE: ShipArt = {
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
export const CRUISER: ShipArt = {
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
export const DESTROYER: ShipArt = {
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
export const SUBMARINE: ShipArt = {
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
export const PATROL_BOAT: ShipArt = {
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
