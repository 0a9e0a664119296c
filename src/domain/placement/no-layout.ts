/** Why a search found no layout: `impossible` is proven, and `gave up` is not. */
export type NoLayout = 'impossible' | 'gave up';
