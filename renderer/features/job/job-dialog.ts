import type { Job } from '../../backend/shapes.ts';
import type { View } from './ranking-data.ts';

export interface JobDialogProps {
  job: Job;
  view: View;
  onClose(): void;
}
