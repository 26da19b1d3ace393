const ASCII = /^[ -~]*$/;
const ACCENTS = /\p{M}/gu;

/** In lower case, without accents or ligatures: "Résumé" gives "resume". */
export function fold(text: string): string {
  return (ASCII.test(text) ? text : text.normalize('NFKD').replace(ACCENTS, '')).toLowerCase();
}
