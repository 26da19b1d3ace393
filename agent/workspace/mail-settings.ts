import { z } from 'zod';

/** The "ana@example.com" of "Ana Ruiz <ana@example.com>" or "mailto:ana@example.com". */
const WRAPPED_ADDRESS = /^(?:[^<>]*<([^<>]*)>|mailto:(.*))$/i;

/** One address, as typed or pasted. */
export const Address = z
  .string()
  .trim()
  .overwrite((typed) => typed.replace(WRAPPED_ADDRESS, '$1$2').trim())
  .regex(z.regexes.html5Email, 'Give one e-mail address, such as ana@example.com.');

const PORT_ADVICE = 'A port is a whole number, usually 587 or 465.';

/** The password is not among these: it is a secret. */
export const MailSettings = z.object({
  /** Signs the letters. */
  name: z.string().trim().max(200).default(''),
  address: Address.nullable().default(null),
  host: z
    .string()
    .trim()
    .toLowerCase()
    .regex(/^(?:[a-z\d.-]+|::1)$/, "Give the mail server's name alone, such as smtp.example.com.")
    .nullable()
    .default(null),
  port: z.int(PORT_ADVICE).min(1, PORT_ADVICE).max(65_535, PORT_ADVICE).default(587),
  user: z.string().trim().min(1).nullable().default(null),
  /** False is the dry run: an approved letter is saved as a file. */
  sending: z.boolean().default(false),
});
export type MailSettings = z.infer<typeof MailSettings>;
