import { Button, Stack } from '@mantine/core';
import { useElementSize, useLocalStorage } from '@mantine/hooks';
import { useSuspenseQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { Link, useLocation, useParams } from 'wouter';
import { useApi } from '../../backend/api.ts';
import { useCommands } from '../../commands/commands.tsx';
import { Key } from '../../ui/key.tsx';
import { Aside } from '../../ui/layout.tsx';
import { Boundary } from '../../ui/states.tsx';
import { KnownFacts } from '../facts/known-facts.tsx';
import { useOpenJob } from '../job/job-context.tsx';
import { OneByOne } from '../job/one-by-one.tsx';
import { CoverNotes } from '../people/cover-notes.tsx';
import { Background } from './background.tsx';
import { Findings } from './findings.tsx';
import { Resume, useFetchAhead } from './resume.tsx';
import { ScoreParts, Standing } from './standing.tsx';

/** What the evidence panel, the margins and the scroll bar take of the screen's width. */
const BESIDE_THE_PAGE = 425;
/** On a narrower page the print cannot be read, so the text is shown. */
const NARROWEST_PAGE = 400;
const WIDEST_PAGE = 820;
/** Pages are drawn again only when the window's width has changed by this much. */
const WIDTH_STEP = 20;

function Reading({ candidateId, width }: { candidateId: string; width: number | null }): ReactNode {
  const { view } = useOpenJob();
  const { data: review } = useSuspenseQuery(useApi().rankings.review.queryOptions({ ...view, candidateId }));
  const [chosen, setChosen] = useState<string | null>(null);
  return (
    <>
      <Stack gap={0} flex={1} miw={0}>
        <Resume review={review} chosen={chosen} width={width} />
      </Stack>
      <Aside label="Evidence">
        <Standing review={review} />
        <Findings review={review} chosen={chosen} onChoose={setChosen} />
        <ScoreParts review={review} />
        {!view.blind && <CoverNotes candidateId={candidateId} />}
        <Background review={review} />
        <Boundary>
          <KnownFacts candidateId={candidateId} />
        </Boundary>
      </Aside>
    </>
  );
}

function Ahead({ neighbours, width }: { neighbours: string[]; width: number | null }): ReactNode {
  useFetchAhead(neighbours, width);
  return null;
}

export function ReviewScreen(): ReactNode {
  const { candidateId } = useParams();
  const [, navigate] = useLocation();
  const { blind } = useOpenJob().view;
  const [asText, setAsText] = useLocalStorage({ key: 'as-text', defaultValue: false, getInitialValueInEffect: false });
  const { ref, width: room } = useElementSize();
  const fitting = Math.max(0, Math.floor((room - BESIDE_THE_PAGE) / WIDTH_STEP) * WIDTH_STEP);
  const width = asText || (room > 0 && fitting < NARROWEST_PAGE) ? null : Math.min(WIDEST_PAGE, fitting);
  const callSheet = `/rounds/${candidateId}`;
  useCommands('Review', [
    {
      id: 'as-text',
      label: 'Switch between the original and its text',
      keys: ['t'],
      disabled: blind,
      run: () => setAsText(!asText),
    },
    { id: 'call-sheet', label: 'Open the call sheet', keys: ['q'], run: () => navigate(callSheet) },
  ]);

  const tools = (
    <>
      {!blind && (
        <Button rightSection={<Key name="t" hint />} onClick={() => setAsText(!asText)}>
          {asText ? 'Show original' : 'Show text'}
        </Button>
      )}
      <Button component={Link} href={callSheet} rightSection={<Key name="q" hint />}>
        Call sheet
      </Button>
    </>
  );
  return (
    <Stack ref={ref} gap={0} flex={1} mih={0}>
      <OneByOne path="/review" back={{ path: '/', label: 'Back to the ranking' }} tools={tools}>
        {({ id }, neighbours) => (
          <>
            <Boundary>
              <Reading candidateId={id} width={width} />
            </Boundary>
            <Ahead neighbours={neighbours} width={width} />
          </>
        )}
      </OneByOne>
    </Stack>
  );
}
