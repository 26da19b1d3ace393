import { z } from 'zod';
import { ChosenColumns } from '../../common/columns.ts';
import { MailSettings } from './mail-settings.ts';

export const WebAddress = z
  .string()
  .trim()
  .pipe(z.url({ protocol: /^https?$/, error: 'The address must begin with https:// or http://.' }));

/** A language model that the user has chosen. Its key is kept with the secrets. */
export const Provider = z.object({
  /** `openai` is Chat Completions, which most servers speak, and `responses` is OpenAI's newer API. */
  protocol: z.enum(
    ['openai', 'responses', 'anthropic', 'ollama'],
    'The protocol is openai, responses, anthropic or ollama.',
  ),
  address: WebAddress,
  model: z.string().trim().min(1, 'Name the model to use.').max(200),
});
export type Provider = z.infer<typeof Provider>;

/** An outside vector store. Its key is kept with the secrets. */
export const VectorService = z.object({
  kind: z.enum(['chroma', 'pinecone'], 'The vector store is "chroma" or "pinecone".'),
  address: WebAddress,
});
export type VectorService = z.infer<typeof VectorService>;

export const RetentionMonths = z.int().min(1).max(600);

const Logo = z
  .string()
  .max(500_000)
  .regex(/^data:image\/png;base64,iVBORw0KGgo[A-Za-z\d+/=]{40,}$/, 'The logo must be a PNG picture.');

/** Loose, so that saving never drops a key that a later release wrote. */
export const Settings = z.looseObject({
  /** The library's folders. The filesystem server takes its roots from this key. */
  folders: z.array(z.string()).default([]),
  /** Groups of wordings that mean the same, added to the shipped vocabulary. */
  synonyms: z.array(z.array(z.string().trim().min(1)).min(2)).default([]),
  /** What the user said that the columns of their lists hold. */
  list_columns: ChosenColumns.default({}),
  /** False declines the embedding model and its download. */
  embeddings: z.boolean().default(true),
  /** A folder that already holds the embedding model. */
  model_folder: z.string().nullable().default(null),
  vector_store: VectorService.nullable().default(null),
  /** What this workspace's collection or namespace is called in an outside store. */
  vector_space: z.string().nullable().default(null),
  provider: Provider.nullable().default(null),
  /** A history server on another computer, used in place of `history.db`. Its token is kept with the secrets. */
  history_server: WebAddress.nullable().default(null),
  /** People with no activity for this long are listed for erasure. */
  retention_months: RetentionMonths.nullable().default(null),
  /** The window hides names and contacts. */
  blind: z.boolean().default(false),
  /** They head every page of a client pack. */
  agency_name: z.string().trim().max(80).default(''),
  agency_logo: Logo.nullable().default(null),
  /** What the user answered at the first run, and what they chose in Settings: see `audience.ts`. */
  first_audience: z.enum(['hiring', 'looking']).nullable().default(null),
  audience: z.enum(['hiring', 'looking', 'both']).nullable().default(null),
  mail: MailSettings.prefault({}),
  /** The next digest begins at this moment. */
  digest_sent_until: z.iso.datetime().nullable().default(null),
  /** The jobs that an earlier release closed, until the history has been told: see `jobs/closed.ts`. */
  closed_jobs: z.array(z.string()).default([]),
  /** The window's last route, to which a restart returns. */
  last_place: z.string().nullable().default(null),
});
export type Settings = z.infer<typeof Settings>;

export interface SettingsStore {
  read(): Settings;
  update(change: (current: Settings) => Partial<Settings>): Settings;
}
