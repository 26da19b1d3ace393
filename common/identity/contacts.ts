export interface Contacts {
  emails: string[];
  phones: string[];
}

/** The "ext. 12" of "555 0142 ext. 12". */
const EXTENSION = /(?:ext|x|#).*/is;
export const FEWEST_PHONE_DIGITS = 7;
/** Enough to tell lines apart, and few enough to leave out "+44" and the "0" that stands for it at home. */
const COMPARED_PHONE_DIGITS = 9;

function normalEmail(email: string): string | null {
  const normal = email.normalize('NFKC').trim().toLowerCase();
  return normal.includes('@') ? normal.replace(/^mailto:/, '') : null;
}

export function normalPhone(phone: string): string | null {
  const digits = phone.normalize('NFKC').replace(EXTENSION, '').replace(/\D/g, '');
  return digits.length >= FEWEST_PHONE_DIGITS ? digits.slice(-COMPARED_PHONE_DIGITS) : null;
}

/** Each address and number once, in the form in which they are compared. */
export function normalContacts({ emails, phones }: Contacts): string[] {
  return [...new Set([...emails.map(normalEmail), ...phones.map(normalPhone)])].filter((each) => each !== null);
}

/** The first spelling of each address and number. */
export function distinctContacts(documents: Contacts[]): Contacts {
  const distinct = (kind: keyof Contacts, normal: (value: string) => string | null): string[] => {
    const values = documents.flatMap((document) => document[kind]);
    const normals = values.map((value) => normal(value) ?? value);
    return values.filter((value, index) => normals.indexOf(normal(value) ?? value) === index);
  };
  return { emails: distinct('emails', normalEmail), phones: distinct('phones', normalPhone) };
}
