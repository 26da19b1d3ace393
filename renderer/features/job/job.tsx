import { Button, Group, Tooltip } from '@mantine/core';
import { IconEye, IconEyeOff } from '@tabler/icons-react';
import { useSuspenseQuery } from '@tanstack/react-query';
import { type ReactNode, Suspense, useDeferredValue, useMemo } from 'react';
import { Link, matchRoute, Redirect, Route, Switch, useLocation, useParams, useRouter } from 'wouter';
import { useApi } from '../../backend/api.ts';
import { useSettings } from '../../backend/settings.ts';
import { useCommands } from '../../commands/commands.tsx';
import { ScreenHeader } from '../../ui/layout.tsx';
import { Boundary } from '../../ui/states.tsx';
import { Tag } from '../../ui/tones.tsx';
import { SuggestionsLink } from '../criteria/suggestions.tsx';
import { FeedbackProvider } from '../pack/feedback.tsx';
import styles from './job.module.css';
import { OpenJobProvider } from './job-context.tsx';
import { JobMenu } from './job-menu.tsx';
import { TABS } from './tabs.ts';

const ROUTES = TABS.flatMap(({ path, Component, inner }) => Object.entries({ [path]: Component, ...inner }));

function Tabs(): ReactNode {
  const [here, navigate] = useLocation();
  const { parser } = useRouter();
  useCommands(
    'Job',
    TABS.map(({ label, path }, index) => ({ id: path, label, keys: [`${index + 1}`], run: () => navigate(path) })),
  );
  return (
    <nav className={styles.tabs} aria-label="Job">
      {TABS.map(({ label, path, inner = {} }) => {
        const isHere = [path, ...Object.keys(inner)].some((route) => matchRoute(parser, route, here)[0]);
        return (
          <Link key={path} href={path} aria-current={isHere ? 'page' : undefined}>
            {label}
          </Link>
        );
      })}
    </nav>
  );
}

function BlindSwitch(): ReactNode {
  const [{ blind }, change] = useSettings();
  const toggle = (): void => change({ blind: !blind });
  useCommands('Job', [
    { id: 'blind', label: blind ? 'Show names' : 'Hide names (blind mode)', keys: ['b'], run: toggle },
  ]);
  return (
    <Tooltip label="Hides names and contacts, and shows text in place of the original">
      <Button
        variant={blind ? 'filled' : 'default'}
        aria-pressed={blind}
        leftSection={blind ? <IconEyeOff size={14} /> : <IconEye size={14} />}
        onClick={toggle}
      >
        Blind
      </Button>
    </Tooltip>
  );
}

export function JobScreen(): ReactNode {
  const { jobId = '' } = useParams();
  const [{ blind }] = useSettings();
  const { data: job } = useSuspenseQuery(useApi().jobs.get.queryOptions({ jobId }));
  const view = useDeferredValue(useMemo(() => ({ jobId, blind }), [jobId, blind]));

  return (
    <>
      <ScreenHeader title={job.title}>
        <Tabs />
        <Group gap={6} ml="auto" wrap="nowrap">
          {job.closed && <Tag>Closed</Tag>}
          <Suspense>
            <SuggestionsLink jobId={jobId} />
          </Suspense>
          <BlindSwitch />
          <JobMenu job={job} view={view} />
        </Group>
      </ScreenHeader>
      <Boundary>
        <OpenJobProvider job={job} view={view}>
          <FeedbackProvider view={view}>
            <Switch>
              {ROUTES.map(([path, Component]) => (
                <Route key={path} path={path}>
                  <Boundary key={path}>
                    <Component />
                  </Boundary>
                </Route>
              ))}
              <Redirect to="/" replace />
            </Switch>
          </FeedbackProvider>
        </OpenJobProvider>
      </Boundary>
    </>
  );
}
