import '@fontsource-variable/inter/wght.css';
import '@mantine/core/styles.layer.css';
import '@mantine/notifications/styles.layer.css';
import '@mantine/spotlight/styles.layer.css';
import './ui/base.css';
import { MantineProvider } from '@mantine/core';
import { Notifications } from '@mantine/notifications';
import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { Router } from 'wouter';
import { HostContext, TRPCProvider } from './backend/api.ts';
import { connect, takeToken } from './backend/connection.ts';
import { createQueryClient } from './backend/queries.ts';
import { CommandProvider } from './commands/commands.tsx';
import { dropStrayClicks } from './commands/double-click.ts';
import { Frame } from './frame/frame.tsx';
import { usePlace } from './frame/location.ts';
import { browserPlatform } from './platform/browser.ts';
import { desktopPlatform } from './platform/desktop.ts';
import { Boundary } from './ui/states.tsx';
import { readableColours, theme } from './ui/theme.ts';

takeToken();
// A new address on the same port differs only in its fragment, so the browser does not load the page again.
addEventListener('hashchange', () => takeToken() && location.reload());
dropStrayClicks();

const host = { ...connect(), platform: window.desktop ? desktopPlatform(window.desktop) : browserPlatform };
const queries = createQueryClient();
const nonce = document.querySelector<HTMLElement>('meta[name="style-nonce"]')?.nonce ?? '';

createRoot(document.getElementById('window') ?? document.body).render(
  <MantineProvider
    theme={theme}
    cssVariablesResolver={readableColours}
    defaultColorScheme="auto"
    getStyleNonce={() => nonce}
  >
    <QueryClientProvider client={queries}>
      <TRPCProvider trpcClient={host.client} queryClient={queries}>
        <HostContext value={host}>
          <Router hook={usePlace}>
            <CommandProvider>
              <Boundary>
                <Frame />
              </Boundary>
            </CommandProvider>
          </Router>
        </HostContext>
      </TRPCProvider>
    </QueryClientProvider>
    <Notifications position="bottom-right" containerWidth={420} limit={3} mb={-14} mr={-8} />
  </MantineProvider>,
);
