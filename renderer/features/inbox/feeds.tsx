import { Button, Group, Modal, Stack, Text } from '@mantine/core';
import { IconRss } from '@tabler/icons-react';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useApi } from '../../backend/api.ts';
import type { Feed } from '../../backend/shapes.ts';
import { Row, Rows } from '../../ui/layout.tsx';
import { showDone, showFailure } from '../../ui/toasts.tsx';
import { Tag } from '../../ui/tones.tsx';
import { count, moment } from '../../ui/wording.ts';
import { useSides } from '../audience/sides.ts';

export function useRefresh(feedId?: string): { refresh(): void; isRefreshing: boolean } {
  const { mutate, isPending } = useMutation(
    useApi().inbox.refresh.mutationOptions({
      onSuccess(feeds) {
        const added = feeds.reduce((sum, feed) => sum + feed.added, 0);
        const failed = feeds.filter(({ problem }) => problem);
        showDone(`${count(added, 'new posting')} from ${count(feeds.length - failed.length, 'feed')}`);
        for (const { summary } of failed) showFailure(summary);
      },
    }),
  );
  return { refresh: () => mutate({ feedId }), isRefreshing: isPending };
}

function FeedRow({ id, label, source, listed, refreshed_at, problem, run }: Feed): ReactNode {
  const { refresh, isRefreshing } = useRefresh(id);
  const remove = useMutation(useApi().inbox.removeFeed.mutationOptions());
  const state = refreshed_at ? `${count(listed, 'posting')}, as of ${moment(refreshed_at)}` : 'Not fetched yet';
  return (
    <Row icon={<IconRss size={18} className="quiet" />} title={label} detail={problem ?? state}>
      {problem && <Tag tone="warn">Failed</Tag>}
      <Button loading={isRefreshing} onClick={refresh}>
        {source.kind === 'apify' && !run ? 'Start a paid run' : 'Refresh'}
      </Button>
      <Button disabled={isRefreshing} onClick={() => remove.mutate({ feedId: id })}>
        Remove
      </Button>
    </Row>
  );
}

function ApifyToken(): ReactNode {
  const api = useApi();
  const token = useQuery(api.inbox.hasApifyToken.queryOptions());
  const forget = useMutation(api.inbox.setApifyToken.mutationOptions({ onSuccess: () => token.refetch() }));
  if (!token.data) return null;
  return (
    <Group justify="space-between">
      <Text size="sm">An Apify token is set.</Text>
      <Button onClick={() => forget.mutate({ token: null })}>Forget the token</Button>
    </Group>
  );
}

export function Feeds({ feeds, onClose }: { feeds: Feed[]; onClose(): void }): ReactNode {
  return (
    <Modal opened onClose={onClose} title="Feeds" size={640}>
      <Stack gap="md">
        <Text size="sm" c="dimmed">
          A feed is fetched only when you ask. Removing one keeps its postings.
        </Text>
        {feeds.length > 0 && (
          <Rows>
            {feeds.map((feed) => (
              <FeedRow key={feed.id} {...feed} />
            ))}
          </Rows>
        )}
        <ApifyToken />
      </Stack>
    </Modal>
  );
}

/** For the page that says what leaves this computer. */
export function FeedsDisclosure(): ReactNode {
  const { data: feeds = [] } = useQuery(useApi().inbox.feeds.queryOptions());
  const { looking } = useSides();
  if (!looking && feeds.length === 0) return null;
  return (
    <Row
      icon={<IconRss size={18} className="quiet" />}
      title="Requests to the job feeds that you add"
      detail="The site sees your network address, and Apify also your token and the actor’s input. None gets your resume."
    >
      {feeds.length > 0 ? <Tag>Sent when you ask</Tag> : <Tag tone="good">None added</Tag>}
    </Row>
  );
}
