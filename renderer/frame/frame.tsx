import { useLocalStorage } from '@mantine/hooks';
import { useSuspenseQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { Redirect, Route, Switch, useLocation } from 'wouter';
import { useApi, useHost } from '../backend/api.ts';
import { useSettings } from '../backend/settings.ts';
import { runnable, useCommandGroups } from '../commands/commands.tsx';
import { Help } from '../commands/help.tsx';
import { UndoKey } from '../features/decisions/undo.ts';
import { IntakeProvider } from '../features/library/intake.tsx';
import { Boundary } from '../ui/states.tsx';
import styles from './frame.module.css';
import { Palette } from './palette.tsx';
import { PANELS } from './panels.ts';
import { SCREENS } from './screens.ts';
import { Sidebar } from './sidebar.tsx';
import { StatusBar } from './status-bar.tsx';

/** Long enough that holding a key down does not write the settings file for every person passed. */
const SETTLE_MS = 300;

/** A restart brings a new port, and so an empty browser storage: the place is kept in the workspace. */
function useRememberedPlace(place: string): void {
  const { client } = useHost();
  useEffect(() => {
    if (place === '/') return;
    const save = setTimeout(
      () => Promise.allSettled([client.settings.change.mutate({ last_place: place })]),
      SETTLE_MS,
    );
    return () => clearTimeout(save);
  }, [client, place]);
}

function useMenu(): void {
  const { platform } = useHost();
  const groupsNow = useCommandGroups();
  useEffect(
    () =>
      platform.onMenuCommand?.((wanted) =>
        runnable(groupsNow())
          .find(({ id }) => id === wanted)
          ?.run(),
      ),
    [platform, groupsNow],
  );
}

function Home(): ReactNode {
  const [place] = useLocation();
  const [{ last_place }] = useSettings();
  const api = useApi();
  const newest = useSuspenseQuery(api.jobs.list.queryOptions()).data.find(({ closed }) => !closed);
  const { hiring } = useSuspenseQuery(api.settings.sides.queryOptions()).data;
  const start = hiring ? (newest ? `/jobs/${newest.id}` : '/new') : '/inbox';
  return <Redirect to={(place === '/' && last_place) || start} replace />;
}

export function Frame(): ReactNode {
  const [place] = useLocation();
  useRememberedPlace(place);
  useMenu();
  const [panelLabel, setPanelLabel] = useLocalStorage({
    key: 'panel',
    defaultValue: '',
    getInitialValueInEffect: false,
  });
  const panel = PANELS.find(({ label }) => label === panelLabel);

  return (
    <IntakeProvider>
      <div className={styles.frame} data-panel={panel?.label}>
        <Help />
        <UndoKey />
        <Palette />
        <Sidebar panel={panelLabel} onPanel={setPanelLabel} />
        <main className={styles.main}>
          <Switch>
            {SCREENS.map(({ path, nest, Component }) => (
              <Route key={path} path={path} nest={nest}>
                {(params: object) => (
                  <Boundary key={path + JSON.stringify(params)}>
                    <Component />
                  </Boundary>
                )}
              </Route>
            ))}
            <Route>
              <Boundary>
                <Home />
              </Boundary>
            </Route>
          </Switch>
        </main>
        {panel && (
          <aside className={styles.panel} aria-label={panel.label}>
            <Boundary>
              <panel.Component onClose={() => setPanelLabel('')} />
            </Boundary>
          </aside>
        )}
        <StatusBar />
      </div>
    </IntakeProvider>
  );
}
