export type SecretName = 'model_key' | 'smtp_password' | 'apify_token' | 'history_token' | 'vector_key';

/** Keys and passwords. They stay apart from the settings, which the window reads and backups copy. */
export interface SecretStore {
  get(name: SecretName): string | null;
  /** Null removes it. */
  set(name: SecretName, value: string | null): void;
}

/** Saved before a secret, so that no edit or restored backup of the settings can send it to another server. */
function serverOf(address: string): string {
  return `${new URL(address).origin} `;
}

export function secretFor(secrets: SecretStore, name: SecretName, address: string): string | null {
  const saved = secrets.get(name);
  return saved?.startsWith(serverOf(address)) ? saved.slice(serverOf(address).length) : null;
}

export function setSecretFor(
  secrets: SecretStore,
  name: SecretName,
  given: { address: string; secret: string } | null,
): void {
  secrets.set(name, given && serverOf(given.address) + given.secret);
}
