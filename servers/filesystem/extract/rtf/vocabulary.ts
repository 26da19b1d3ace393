/** What RTF's control words mean, as far as text goes. */

/** Where a group's text goes. */
export type Destination = 'header' | 'body' | 'box' | 'footer' | 'field' | 'fonts' | 'colours' | 'saved' | 'nowhere';

function each<Value>(words: string, value: Value): [string, Value][] {
  return words.split(' ').map((word) => [word, value]);
}

export const DESTINATIONS = new Map<string, Destination>([
  ...each<Destination>('header headerl headerr headerf', 'header'),
  ...each<Destination>('footer footerl footerr footerf footnote', 'footer'),
  ...each<Destination>('stylesheet info pict object sp shprslt nonshppict nonesttables pn xe tc listtable', 'nowhere'),
  ['shptxt', 'box'],
  ['fldinst', 'field'],
  ['fonttbl', 'fonts'],
  ['colortbl', 'colours'],
  ['revtim', 'saved'],
]);

/** Groups marked `\*`, which a reader may skip, but which hold text or the layout of a table. */
export const WORTH_ENTERING = new Set(['shpinst', 'fldinst', 'footnote', 'nesttableprops']);

export const CHARACTERS = new Map([
  ...each('par line sect page column nestcell \n \r', '\n'),
  ...each('~ emspace enspace qmspace', ' '),
  ['tab', '\t'],
  ['_', '-'],
  ['emdash', '—'],
  ['endash', '–'],
  ['bullet', '•'],
  ['lquote', '‘'],
  ['rquote', '’'],
  ['ldblquote', '“'],
  ['rdblquote', '”'],
]);

/** The code page of each `\fcharset`. */
export const CODE_PAGES = new Map([
  [77, 'macintosh'],
  [128, 'cp932'],
  [129, 'cp949'],
  [134, 'cp936'],
  [136, 'cp950'],
  [161, 'cp1253'],
  [162, 'cp1254'],
  [163, 'cp1258'],
  [177, 'cp1255'],
  [178, 'cp1256'],
  [186, 'cp1257'],
  [204, 'cp1251'],
  [222, 'cp874'],
  [238, 'cp1250'],
]);

export const SYMBOL_CHARSET = 2;
