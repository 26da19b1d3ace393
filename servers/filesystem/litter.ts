/** Lower-case names that systems and sync tools leave in every folder. */
const SYSTEM_NAMES = new Set([
  'thumbs.db',
  'ehthumbs.db',
  'desktop.ini',
  'icon\r',
  '__macosx',
  '$recycle.bin',
  'system volume information',
  'lost+found',
  '@eadir',
  // Beside a mailbox that Apple Mail exported.
  'table_of_contents',
]);

/** A Mac's `._cv.pdf`, LibreOffice's `.~lock.cv.odt#` and Word's `~$cv.docx`. */
const COMPANION = /^(?:\._|\.~lock|~\$)/;

/** Programs hide their own files behind a dot: `.DS_Store`, `.git`. People write `.NET developers`, `.NET` or `.cv.pdf`. */
const NAMED_BY_A_PERSON =
  /^\.net(?![a-z])|\s|.\.(?:pdf|docx?|odt|rtf|txt|html?|png|jpe?g|tiff?|zip|eml|msg|mbox|csv|xlsx|icloud)$/;

/** `~WRL0001.tmp`, `cv.pdf.crdownload`, `cv.pdf:Zone.Identifier`, `cv.txt~`. */
const UNFINISHED_OR_SIDECAR = /(?:\.(?:tmp|crdownload|part)|zone\.identifier|~)$/;

/** Whether a file or folder of this name is nobody's resume, and so is left out of every listing. */
export function isLitter(name: string): boolean {
  const lower = name.toLowerCase();
  const isHidden = lower.startsWith('.') && !NAMED_BY_A_PERSON.test(lower);
  return isHidden || SYSTEM_NAMES.has(lower) || COMPANION.test(lower) || UNFINISHED_OR_SIDECAR.test(lower);
}
