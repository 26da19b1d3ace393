import {
  ActionIcon,
  Button,
  Checkbox,
  type CSSVariablesResolver,
  createTheme,
  Input,
  InputWrapper,
  Menu,
  Modal,
  Popover,
  SegmentedControl,
  Tooltip,
} from '@mantine/core';

export const theme = createTheme({
  fontFamily: "'Inter Variable', system-ui, sans-serif",
  fontSizes: { xs: '0.75rem', sm: '0.8125rem', md: '0.875rem', lg: '1rem', xl: '1.25rem' },
  headings: {
    fontWeight: '600',
    sizes: { h1: { fontSize: '0.9375rem' }, h2: { fontSize: '0.8125rem' }, h3: { fontSize: '0.8125rem' } },
  },
  defaultRadius: 6,
  cursorType: 'pointer',
  respectReducedMotion: true,
  primaryColor: 'accent',
  primaryShade: 6,
  // biome-ignore format: a palette reads best as one row
  colors: {
    accent: ['#f0f1fd', '#e0e2fa', '#c3c7f5', '#a6acf2', '#8d95ee', '#6872df', '#4a55cf', '#3e48b5', '#343c96', '#2b3178'],
    dark: ['#e6e7eb', '#c3c5cd', '#9fa2ad', '#6f727d', '#34363e', '#2a2c33', '#1f2026', '#17181c', '#121316', '#0d0e10'],
  },
  components: {
    ActionIcon: ActionIcon.extend({ defaultProps: { variant: 'subtle', color: 'gray' } }),
    Button: Button.extend({
      defaultProps: { size: 'xs', variant: 'default', fw: 500 },
      classNames: { root: 'button' },
    }),
    Checkbox: Checkbox.extend({ defaultProps: { size: 'xs', radius: 4 } }),
    Input: Input.extend({ classNames: { input: 'field' } }),
    InputWrapper: InputWrapper.extend({
      styles: { label: { fontWeight: 500, marginBottom: 3 }, description: { fontSize: 12 }, error: { fontSize: 12 } },
    }),
    Menu: Menu.extend({ defaultProps: { shadow: 'md', withInitialFocusPlaceholder: false } }),
    Modal: Modal.extend({
      defaultProps: {
        // The page itself never scrolls, and the lock would add a style sheet that the security policy refuses.
        lockScroll: false,
        radius: 10,
        padding: 'lg',
        yOffset: '10vh',
        overlayProps: { backgroundOpacity: 0.35 },
        closeButtonProps: { 'aria-label': 'Close' },
        transitionProps: { duration: 0 },
      },
      styles: { title: { fontWeight: 600 }, content: { border: '1px solid var(--line-strong)' } },
    }),
    Popover: Popover.extend({ defaultProps: { shadow: 'md' } }),
    SegmentedControl: SegmentedControl.extend({ defaultProps: { size: 'xs', transitionDuration: 0 } }),
    Tooltip: Tooltip.extend({ defaultProps: { openDelay: 400, fz: 'xs', multiline: true, maw: 340 } }),
  },
});

/** Mantine's own quiet greys are too faint to pass WCAG AA. */
export const readableColours: CSSVariablesResolver = () => {
  const ours = {
    '--mantine-color-text': 'var(--text)',
    '--mantine-color-dimmed': 'var(--quiet)',
    '--mantine-color-placeholder': 'var(--quiet)',
    '--mantine-color-error': 'var(--bad)',
    '--mantine-color-anchor': 'var(--accent-text)',
    '--mantine-color-default-border': 'var(--line-strong)',
  };
  return { variables: {}, light: ours, dark: ours };
};
