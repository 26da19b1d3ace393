/** A message as it was saved, whichever program saved it. */
export interface SavedMessage {
  from: Sender;
  subject: string;
  day: string | null;
  text: string;
  attachments: Attachment[];
}

export interface Sender {
  name: string;
  address: string;
}

export interface Attachment {
  name: string;
  bytes: Uint8Array;
  /** The message shows it among its words. */
  isEmbedded: boolean;
}
