/** The fonts of a PDF. The standard ones have no "Ł", and no one font has every script. */
import regular from '@expo-google-fonts/inter/400Regular/Inter_400Regular.ttf?inline';
import strong from '@expo-google-fonts/inter/600SemiBold/Inter_600SemiBold.ttf?inline';
import { create, type Font } from 'fontkit';

export interface Face {
  name: string;
  bytes: Buffer;
  font: Font;
}

export interface Fonts {
  regular: Face;
  strong: Face;
  /** For the scripts that those two lack, in one weight. */
  others: Face[];
}

/** Each loads only for a document that has its script. */
const SCRIPTS: [RegExp, () => Promise<{ default: string }>][] = [
  [
    /\p{sc=Arabic}/u,
    () => import('@expo-google-fonts/noto-sans-arabic/400Regular/NotoSansArabic_400Regular.ttf?inline'),
  ],
  [
    /\p{sc=Armenian}/u,
    () => import('@expo-google-fonts/noto-sans-armenian/400Regular/NotoSansArmenian_400Regular.ttf?inline'),
  ],
  [
    /\p{sc=Bengali}/u,
    () => import('@expo-google-fonts/noto-sans-bengali/400Regular/NotoSansBengali_400Regular.ttf?inline'),
  ],
  [
    /\p{sc=Devanagari}/u,
    () => import('@expo-google-fonts/noto-sans-devanagari/400Regular/NotoSansDevanagari_400Regular.ttf?inline'),
  ],
  [
    /\p{sc=Ethiopic}/u,
    () => import('@expo-google-fonts/noto-sans-ethiopic/400Regular/NotoSansEthiopic_400Regular.ttf?inline'),
  ],
  [
    /\p{sc=Georgian}/u,
    () => import('@expo-google-fonts/noto-sans-georgian/400Regular/NotoSansGeorgian_400Regular.ttf?inline'),
  ],
  [
    /\p{sc=Gujarati}/u,
    () => import('@expo-google-fonts/noto-sans-gujarati/400Regular/NotoSansGujarati_400Regular.ttf?inline'),
  ],
  [
    /\p{sc=Gurmukhi}/u,
    () => import('@expo-google-fonts/noto-sans-gurmukhi/400Regular/NotoSansGurmukhi_400Regular.ttf?inline'),
  ],
  [
    /\p{sc=Hebrew}/u,
    () => import('@expo-google-fonts/noto-sans-hebrew/400Regular/NotoSansHebrew_400Regular.ttf?inline'),
  ],
  [
    /\p{sc=Kannada}/u,
    () => import('@expo-google-fonts/noto-sans-kannada/400Regular/NotoSansKannada_400Regular.ttf?inline'),
  ],
  [/\p{sc=Khmer}/u, () => import('@expo-google-fonts/noto-sans-khmer/400Regular/NotoSansKhmer_400Regular.ttf?inline')],
  [/\p{sc=Lao}/u, () => import('@expo-google-fonts/noto-sans-lao/400Regular/NotoSansLao_400Regular.ttf?inline')],
  [
    /\p{sc=Malayalam}/u,
    () => import('@expo-google-fonts/noto-sans-malayalam/400Regular/NotoSansMalayalam_400Regular.ttf?inline'),
  ],
  [
    /\p{sc=Myanmar}/u,
    () => import('@expo-google-fonts/noto-sans-myanmar/400Regular/NotoSansMyanmar_400Regular.ttf?inline'),
  ],
  [/\p{sc=Oriya}/u, () => import('@expo-google-fonts/noto-sans-oriya/400Regular/NotoSansOriya_400Regular.ttf?inline')],
  [
    /\p{sc=Sinhala}/u,
    () => import('@expo-google-fonts/noto-sans-sinhala/400Regular/NotoSansSinhala_400Regular.ttf?inline'),
  ],
  [/\p{sc=Tamil}/u, () => import('@expo-google-fonts/noto-sans-tamil/400Regular/NotoSansTamil_400Regular.ttf?inline')],
  [
    /\p{sc=Telugu}/u,
    () => import('@expo-google-fonts/noto-sans-telugu/400Regular/NotoSansTelugu_400Regular.ttf?inline'),
  ],
  [
    /\p{sc=Thaana}/u,
    () => import('@expo-google-fonts/noto-sans-thaana/400Regular/NotoSansThaana_400Regular.ttf?inline'),
  ],
  [/\p{sc=Thai}/u, () => import('@expo-google-fonts/noto-sans-thai/400Regular/NotoSansThai_400Regular.ttf?inline')],
  [/\p{sc=Hangul}/u, () => import('@expo-google-fonts/noto-sans-kr/400Regular/NotoSansKR_400Regular.ttf?inline')],
  // It has traditional characters too, and the wide punctuation of all three.
  [
    /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u3001-\u303F\uFF01-\uFFEE]/u,
    () => import('@expo-google-fonts/noto-sans-sc/400Regular/NotoSansSC_400Regular.ttf?inline'),
  ],
];

function faceOf(dataUrl: string): Face {
  const bytes = Buffer.from(dataUrl.slice(dataUrl.indexOf(',') + 1), 'base64');
  const font = create(bytes);
  if ('fonts' in font) throw new Error('A collection of fonts stands where one font should.');
  return { name: font.fullName ?? '', bytes, font };
}

/** Those that are needed to print any of the texts in `content`. */
export async function fontsFor(content: unknown): Promise<Fonts> {
  const text = JSON.stringify(content);
  const loaded = await Promise.all(SCRIPTS.flatMap(([script, load]) => (script.test(text) ? load() : [])));
  return { regular: faceOf(regular), strong: faceOf(strong), others: loaded.map((file) => faceOf(file.default)) };
}
