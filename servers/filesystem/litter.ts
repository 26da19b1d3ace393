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
]);

/** `.DS_Store`, `._cv.pdf`, `.~lock.cv.odt#`, `.git`, and Word's `~$cv.docx`. */
const HIDDEN_OR_LOCK = /^(?:\.|~\$)/;

/** `~WRL0001.tmp`, `cv.pdf.crdownload`, `cv.pdf:Zone.Identifier`, `cv.txt~`. */
const UNFINISHED_OR_SIDECAR = /(?:\.(?:tmp|crdownload|part)|zone\.identifier|~)$/;

/** Whether a file or folder of this name is nobody's resume, and so is left out of every listing. */
export function isLitter(name: string): boolean {
  const lower = name.toLowerCase();
  return SYSTEM_NAMES.has(lower) || HIDDEN_OR_LOCK.test(lower) || UNFINISHED_OR_SIDECAR.test(lower);
}
