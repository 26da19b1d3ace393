export type SecretName = 'model_key' | 'smtp_password' | 'apify_token';

/** Keys and passwords. They stay apart from the settings, which the window reads and backups copy. */
export interface SecretStore {
  get(name: SecretName): string | null;
  /** Null removes it. */
  set(name: SecretName, value: string | null): void;
}
