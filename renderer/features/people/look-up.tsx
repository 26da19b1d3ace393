import { Button, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconAlertTriangle, IconSearch, IconUser, IconUserQuestion, IconUserSearch } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useLocation } from 'wouter';
import { useApi } from '../../backend/api.ts';
import type { Found } from '../../backend/shapes.ts';
import { Page, Row, ScreenHeader } from '../../ui/layout.tsx';
import { LongList } from '../../ui/long-list.tsx';
import { NameLink } from '../../ui/name-link.tsx';
import { labelOfCandidate, Score } from '../../ui/screening.tsx';
import { Empty, Loading } from '../../ui/states.tsx';

/** The people whom a name fits, asked for once the typing pauses. */
export function useLookUp(typed: string): { data: Found | undefined; error: { message: string } | null } {
  const [name] = useDebouncedValue(typed.trim(), 120);
  const options = useApi().people.find.queryOptions({ name }, { enabled: name !== '' });
  const { data, error } = useQuery({ ...options, placeholderData: (previous) => previous });
  return { data: name && typed.trim() ? data : undefined, error };
}

function Results({ found, onSuggest }: { found: Found; onSuggest(name: string): void }): ReactNode {
  if (found.candidates.length === 0) {
    const suggestions = found.suggestions.map((name) => (
      <Button key={name} onClick={() => onSuggest(name)}>
        {name}
      </Button>
    ));
    return (
      <Empty icon={IconUserQuestion} title="Nobody has that name" action={suggestions}>
        {suggestions.length > 0 ? 'These are the nearest.' : 'Try a first name or a surname alone.'}
      </Empty>
    );
  }
  return (
    <LongList items={found.candidates} first={30}>
      {(person) => {
        const [latest] = person.screenings;
        return (
          <Row
            key={person.id}
            icon={<IconUser size={18} className="quiet" />}
            title={<NameLink to={`/people/${person.id}`}>{labelOfCandidate(person)}</NameLink>}
            detail={[person.latest_title, person.id].filter(Boolean).join(' · ')}
          >
            <span className="quiet">{latest?.job_title ?? 'Not ranked for any job yet'}</span>
            {latest && <Score {...latest} />}
          </Row>
        );
      }}
    </LongList>
  );
}

export function LookUpScreen(): ReactNode {
  const [, navigate] = useLocation();
  const [typed, setTyped] = useState('');
  const { data, error } = useLookUp(typed);
  const only = data?.candidates.length === 1 ? data.candidates[0] : undefined;

  function body(): ReactNode {
    if (error)
      return (
        <Empty icon={IconAlertTriangle} title="That name could not be looked up">
          {error.message}
        </Empty>
      );
    if (data) return <Results found={data} onSuggest={setTyped} />;
    if (typed.trim()) return <Loading />;
    return (
      <Empty icon={IconUserSearch} title="Have we seen this person before?">
        Type a name to see every job they were ranked for, and what was decided.
      </Empty>
    );
  }

  return (
    <>
      <ScreenHeader title="People" />
      <Page label="People">
        <TextInput
          aria-label="Name"
          placeholder="Look up a name"
          autoFocus
          maxLength={200}
          leftSection={<IconSearch size={16} />}
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
          onKeyDown={({ key }) => key === 'Enter' && only && navigate(`/people/${only.id}`)}
        />
        <div>{body()}</div>
      </Page>
    </>
  );
}
