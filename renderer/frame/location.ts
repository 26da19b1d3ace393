import { useLocationProperty } from 'wouter/use-browser-location';
import { navigate } from 'wouter/use-hash-location';

/** Wouter keeps the address's query when it is given none, so one screen's search would follow the user everywhere. */
const go: typeof navigate = (to, options) => navigate(to.includes('?') ? to : `${to}?`, options);

/** Chromium fires no `hashchange` when Back changes the query too, and this hears `popstate` as well. */
export function usePlace(): [string, typeof navigate] {
  return [useLocationProperty(() => `/${location.hash.replace(/^#?\/?/, '')}`), go];
}

usePlace.hrefs = (href: string): string => `#${href}`;
