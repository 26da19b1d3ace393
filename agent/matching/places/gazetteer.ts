/** What each name may mean. */
import ambiguousFile from '../../../data/places/ambiguous.txt?raw';
import geonames from '../../../data/places/geonames.txt?raw';
import namesFile from '../../../data/places/names.txt?raw';
import { linesOf } from '../language/lines.ts';
import { wordList } from '../language/word-list.ts';
import { COUNTRIES, REGIONS } from './countries.ts';
import { keyOf, nameFromKey } from './key.ts';
import type { Place, Reading } from './place.ts';

const WEIGHT = {
  /** "Singapore" is the country before it is the city, and "Lebanon" before any town. */
  country: 100_000,
  /** "Georgia" is the state in a resume that says no more. */
  countryNamedAsState: 1_000,
  /** Above most towns of the same name, and under a capital: "Victoria", "Washington". */
  knownState: 2_000,
  /** A town with several names is one that people know. */
  namedTown: 2_500,
  otherState: 40,
  /** The smallest town that is believed with no other place beside it. */
  knownTown: 75,
  /** The same for a name so short that it is often something else: "Ajax", "ICA". */
  knownShortName: 300,
};
/** Countries whose states are commonly named alone. */
const WITH_KNOWN_STATES = new Set(['AE', 'AU', 'CA', 'DE', 'GB', 'IN', 'MY', 'PK', 'US', 'ZA']);
/** A resume in English more likely means the town there: Cambridge, Birmingham or Halifax. */
const ENGLISH_SPEAKING = new Set(['AU', 'CA', 'GB', 'IE', 'IN', 'NZ', 'US']);
const ENGLISH_SPEAKING_FACTOR = 3;
const SHORT_NAME = 4;
const NO_LINE = -1;

const DOUBTFUL = wordList(ambiguousFile, 'doubtful');
const MOSTLY_PLACES = wordList(ambiguousFile, 'place');
const NO_PLACES = wordList(ambiguousFile, 'no place');

export interface Gazetteer {
  /** Undefined for an unknown key, and empty for a name that only looks like a place's. */
  readingsOf(key: string): readonly Reading[] | undefined;
  /** Whether any key is, or begins with, these words. */
  begins(key: string): boolean;
}

/** The lines of `geonames.txt` by their keys. A line is parsed only when a text holds its name. */
function indexGeonames(): Map<string, number> {
  const offsets = new Map<string, number>();
  for (let bar = geonames.indexOf('|'); bar >= 0; bar = geonames.indexOf('|', geonames.indexOf('\n', bar))) {
    offsets.set(geonames.slice(geonames.lastIndexOf('\n', bar) + 1, bar), bar + 1);
  }
  return offsets;
}

function createGazetteer(): Gazetteer {
  const offsets = indexGeonames();
  const own = new Map<string, Reading[]>([...NO_PLACES].map((key) => [key, []]));

  function lineOf(key: string): string | undefined {
    const start = offsets.get(key) ?? NO_LINE;
    return start === NO_LINE ? undefined : geonames.slice(start, geonames.indexOf('\n', start)).trimEnd();
  }

  function placeIn(division: string, kind: Place['kind'], name?: string): Place {
    const state = lineOf(`@${division}`) ?? null;
    return { kind, name: name ?? state ?? division, country: division.slice(0, 2), state };
  }

  function add(names: string[], reading: Reading): void {
    for (const key of new Set(names.map(keyOf))) own.set(key, [...(own.get(key) ?? []), reading]);
  }

  for (const { names, place } of [...COUNTRIES, ...REGIONS]) {
    const weight = place.name === 'Georgia' ? WEIGHT.countryNamedAsState : WEIGHT.country;
    add(names, { place, weight, needs: 'nothing' });
  }
  let group = '';
  for (const line of linesOf(namesFile)) {
    const [, division, list] = /^([A-Z]{2}\S*) (.+)/.exec(line) ?? [];
    const names = list?.split(', ') ?? [];
    if (!division) group = line;
    else if (group === '[code]') add(names, { place: placeIn(division, 'state'), weight: 0, needs: 'town' });
    else {
      const place = placeIn(division, group === '[town]' ? 'town' : 'state', names[0]);
      add(names, { place, weight: place.kind === 'town' ? WEIGHT.namedTown : WEIGHT.knownState, needs: 'nothing' });
    }
  }
  for (const key of offsets.keys()) {
    if (key.startsWith('@US.'))
      add([key.slice(4)], { place: placeIn(key.slice(1), 'state'), weight: 1, needs: 'town' });
  }
  // One map answers for every word of a text, so it holds our own keys and the first words of longer ones too.
  for (const key of [...offsets.keys(), ...own.keys()]) {
    for (let end = key.length; end > 0; end = key.lastIndexOf(' ', end - 1)) {
      if (!offsets.has(key.slice(0, end))) offsets.set(key.slice(0, end), NO_LINE);
    }
  }

  function listed(key: string, line: string): Reading[] {
    const isOrdinary = line.startsWith('?') && !MOSTLY_PLACES.has(key);
    return line
      .replace('?', '')
      .split('|')
      .map((entry): Reading => {
        const [division = '', size = '', ...spelling] = entry.split(' ');
        const country = division.slice(0, 2);
        const isTown = size !== 's' && size !== 'd';
        const stateWeight = size === 's' && WITH_KNOWN_STATES.has(country) ? WEIGHT.knownState : WEIGHT.otherState;
        const people = isTown ? Number(size) : stateWeight;
        const least = key.length <= SHORT_NAME ? WEIGHT.knownShortName : WEIGHT.knownTown;
        const isKnown = people >= least && (!isOrdinary || key.includes(' '));
        return {
          place: placeIn(division, isTown ? 'town' : 'state', spelling.join(' ') || nameFromKey(key)),
          weight: isTown && ENGLISH_SPEAKING.has(country) ? people * ENGLISH_SPEAKING_FACTOR : people,
          needs: isKnown ? 'nothing' : isOrdinary ? 'address' : 'country',
        };
      });
  }

  function parse(key: string): Reading[] {
    const line = lineOf(key);
    const ours = own.get(key) ?? [];
    const isReplaced = ({ place }: Reading): boolean =>
      NO_PLACES.has(key) || ours.some((our) => our.place.country === place.country && our.place.state === place.state);
    const readings = [...ours, ...(line ? listed(key, line) : []).filter((reading) => !isReplaced(reading))];
    return DOUBTFUL.has(key) ? readings.map((reading) => ({ ...reading, needs: 'address' })) : readings;
  }

  const parsed = new Map<string, Reading[]>();
  return {
    begins: (key) => offsets.has(key),
    readingsOf(key) {
      if (!parsed.has(key) && (own.has(key) || lineOf(key))) parsed.set(key, parse(key));
      return parsed.get(key);
    },
  };
}

let shipped: Gazetteer | undefined;

/** Made at first use, so that a command which reads no place does not wait for it. */
export function gazetteer(): Gazetteer {
  shipped ??= createGazetteer();
  return shipped;
}
