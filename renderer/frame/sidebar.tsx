import { spotlight } from '@mantine/spotlight';
import {
  IconArchive,
  IconBriefcase,
  IconChevronDown,
  IconChevronRight,
  IconPlus,
  IconSearch,
  type TablerIcon,
} from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link, useLocation } from 'wouter';
import { useApi } from '../backend/api.ts';
import { useCommands } from '../commands/commands.tsx';
import { useSides } from '../features/audience/sides.ts';
import { Key } from '../ui/key.tsx';
import logo from '../ui/logo.svg';
import { day, figure } from '../ui/wording.ts';
import styles from './frame.module.css';
import { PANELS } from './panels.ts';
import { SCREENS } from './screens.ts';

interface PlaceProps {
  path: string;
  label: string;
  /** Tells it from others with the same label. */
  detail?: string;
  icon: TablerIcon;
}

function Place({ path, label, detail, icon: Icon }: PlaceProps): ReactNode {
  const [here] = useLocation();
  const isHere = `${here}/`.startsWith(`${path}/`);
  return (
    <Link href={path} className={styles.place} title={label} aria-current={isHere ? 'page' : undefined}>
      <Icon size={16} />
      <span className="one-line">
        {label}
        {detail && <small className="one-line quiet">{detail}</small>}
      </span>
    </Link>
  );
}

const bringIntoView = (list: HTMLElement | null): void => void list?.scrollIntoView({ block: 'nearest' });

function ClosedJobs({ jobs }: { jobs: PlaceProps[] }): ReactNode {
  const [isShown, setShown] = useState(false);
  if (jobs.length === 0) return null;
  const Chevron = isShown ? IconChevronDown : IconChevronRight;
  return (
    <>
      <button
        type="button"
        className={styles.place}
        title="Closed jobs"
        aria-expanded={isShown}
        onClick={() => setShown(!isShown)}
      >
        <Chevron size={16} />
        <span className="one-line quiet">{figure(jobs.length)} closed</span>
      </button>
      {isShown && (
        <div ref={bringIntoView}>
          {jobs.map((job) => (
            <Place key={job.path} {...job} />
          ))}
        </div>
      )}
    </>
  );
}

interface SidebarProps {
  /** The label of the panel that is open, or nothing. */
  panel: string;
  onPanel(label: string): void;
}

export function Sidebar({ panel, onPanel }: SidebarProps): ReactNode {
  const toggle = (label: string): void => onPanel(label === panel ? '' : label);
  useCommands(
    'Anywhere',
    PANELS.map(({ label, key }) => ({ id: label, label, keys: [key], run: () => toggle(label) })),
  );
  const [, navigate] = useLocation();
  // The way to the settings must stay open when the history cannot be reached.
  const { data = [] } = useQuery(useApi().jobs.list.queryOptions());
  const sides = useSides();
  const jobs = (sides.hiring ? data : []).map(({ id, title, company, created_at, closed }) => {
    const hasNamesake = data.some((other) => other.title === title && other.id !== id);
    const detail = hasNamesake ? [day(created_at), company].filter(Boolean).join(' · ') : undefined;
    return { path: `/jobs/${id}`, label: title, detail, icon: closed ? IconArchive : IconBriefcase, closed };
  });
  const places = SCREENS.flatMap(({ path, place }) =>
    place && (!place.side || sides[place.side]) ? [{ path, ...place }] : [],
  );
  useCommands('Go to', [
    { id: 'new-job', label: 'New job', disabled: !sides.hiring, run: () => navigate('/new') },
    ...[...places, ...jobs].map(({ path, label }) => ({ id: path.slice(1), label, run: () => navigate(path) })),
  ]);

  return (
    <nav className={styles.sidebar} aria-label="Main">
      <div className={styles.brand}>
        <img src={logo} alt="" width={20} height={20} />
        <span className="one-line">Plainsift</span>
      </div>
      <button type="button" className={styles.place} title="Find or do" onClick={spotlight.open}>
        <IconSearch size={16} />
        <span className="one-line">Find or do</span>
        <Key name="mod+k" hint />
      </button>
      {PANELS.map(({ label, icon: Icon, key }) => (
        <button
          key={label}
          type="button"
          className={styles.place}
          title={label}
          aria-expanded={label === panel}
          onClick={() => toggle(label)}
        >
          <Icon size={16} />
          <span className="one-line">{label}</span>
          <Key name={key} hint />
        </button>
      ))}
      {sides.hiring && <Place path="/new" label="New job" icon={IconPlus} />}
      {jobs.length > 0 && <div className={styles.heading}>Jobs</div>}
      {sides.hiring && (
        <div className={styles.jobs}>
          {jobs.map((job) => !job.closed && <Place key={job.path} {...job} />)}
          <ClosedJobs jobs={jobs.filter(({ closed }) => closed)} />
        </div>
      )}
      {places.map((place) => (
        <Place key={place.path} {...place} />
      ))}
    </nav>
  );
}
