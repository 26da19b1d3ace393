import { contactHider } from '../../../common/identity/contact-mentions.ts';
import { normalContacts } from '../../../common/identity/contacts.ts';
import { rewriteStrings } from '../identity/rewrite-strings.ts';
import { contactsOf, type Person } from './people.ts';

/** Our own ids, hashes and times. Every other field is searched, so a new one is private until listed here. */
const MACHINE_FIELD = /^(id|hash|at|date|dated|on|since|stage)$|_(id|at)$/;

/** A reply about a person that any client may see. */
export function withoutContacts<Reply>(person: Person, reply: Reply): Reply {
  const hide = contactHider(normalContacts(contactsOf(person)));
  return JSON.parse(
    rewriteStrings(JSON.stringify(reply), (text, field) => (MACHINE_FIELD.test(field) ? text : hide(text))),
  );
}
