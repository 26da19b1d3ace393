import type { Progress } from '../../../agent/workspace/events.ts';

const LABELS: Record<Progress['step'], string> = {
  read: 'Reading files',
  ocr: 'Reading scans',
  share: 'Sharing resumes with the team',
  fetch: 'Fetching the team’s resumes',
  download: 'Downloading the meaning model',
  embed: 'Comparing meaning',
};

const BAR_WIDTH = 24;
const CLEAR_LINE = '\r\x1b[2K';

function amountOf({ step, done, total }: Progress): string {
  const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(0);
  return step === 'download' ? `${megabytes(done)} of ${megabytes(total)} MB` : `${done} of ${total}`;
}

/** Draws a bar on standard error, and takes it away when its step ends. A log gets one line for each step instead. */
export function showProgress(progress: Progress): void {
  const { step, done, total } = progress;
  if (!process.stderr.isTTY) {
    if (done === 0 && total > 0) process.stderr.write(`${LABELS[step]}: ${amountOf(progress)}\n`);
    return;
  }
  const filled = Math.round((BAR_WIDTH * done) / Math.max(total, done, 1));
  const bar = `${LABELS[step]} ${'█'.repeat(filled)}${'░'.repeat(BAR_WIDTH - filled)} ${amountOf(progress)}`;
  process.stderr.write(done < total ? CLEAR_LINE + bar : CLEAR_LINE);
}
