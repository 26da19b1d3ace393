import { Button, Center, EmptyState, Loader, Skeleton, Stack } from '@mantine/core';
import { IconAlertTriangle, type TablerIcon } from '@tabler/icons-react';
import { useQueryErrorResetBoundary } from '@tanstack/react-query';
import { Component, type ReactNode, Suspense } from 'react';

interface EmptyProps {
  icon: TablerIcon;
  title: string;
  action?: ReactNode;
  children?: ReactNode;
}

export function Empty({ icon: Icon, title, action, children }: EmptyProps): ReactNode {
  return (
    <Center flex={1} p="xl" h="100%">
      <EmptyState size="sm" maw={440} icon={<Icon />} withIndicatorBackground title={title} description={children}>
        {action && <EmptyState.Actions>{action}</EmptyState.Actions>}
      </EmptyState>
    </Center>
  );
}

/** For work that takes long enough to be named. */
export function Working({ title, action, children }: Omit<EmptyProps, 'icon'>): ReactNode {
  return (
    <Center flex={1} p="xl" h="100%" role="status">
      <EmptyState size="sm" maw={440} icon={<Loader size="sm" />} title={title} description={children}>
        {action && <EmptyState.Actions>{action}</EmptyState.Actions>}
      </EmptyState>
    </Center>
  );
}

const LINE_WIDTHS = ['32%', '88%', '74%', '81%', '56%'];

export function Loading(): ReactNode {
  return (
    <Stack p="xl" gap="lg" role="status" aria-label="Loading" className="late">
      {LINE_WIDTHS.map((width) => (
        <Skeleton key={width} height={12} width={width} />
      ))}
    </Stack>
  );
}

interface ErrorBoundaryProps {
  onRetry(): void;
  children: ReactNode;
}

class ErrorBoundary extends Component<ErrorBoundaryProps, { error: Error | null }> {
  override state: { error: Error | null } = { error: null };

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  private readonly retry = (): void => {
    this.props.onRetry();
    this.setState({ error: null });
  };

  override render(): ReactNode {
    if (!this.state.error) return <Suspense fallback={<Loading />}>{this.props.children}</Suspense>;
    const again = <Button onClick={this.retry}>Try again</Button>;
    return (
      <Empty icon={IconAlertTriangle} title="This could not be shown" action={again}>
        {this.state.error.message}
      </Empty>
    );
  }
}

/** Gives everything inside it a loading state and a failed state, so that a screen only draws its data. */
export function Boundary({ children }: { children: ReactNode }): ReactNode {
  return <ErrorBoundary onRetry={useQueryErrorResetBoundary().reset}>{children}</ErrorBoundary>;
}
