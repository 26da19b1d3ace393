import { CloseButton, TextInput } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import { type ReactNode, useRef, useState } from 'react';
import { useSearchParams } from 'wouter';
import { useCommands } from '../../commands/commands.tsx';
import { Key } from '../../ui/key.tsx';
import { ScreenHeader } from '../../ui/layout.tsx';
import { Boundary } from '../../ui/states.tsx';
import { FactMenu } from '../facts/fact-menu.tsx';
import { addressOf, filterIn, useLibraryFacts } from '../facts/library-facts.ts';
import { SearchResults } from './results.tsx';
import type { SearchQuery } from './search-data.ts';
import { Tips } from './tips.tsx';

/** The Library's header. While it holds a query, the results take the place of the screen's other content. */
export function LibrarySearch({ children }: { children: ReactNode }): ReactNode {
  // In the address, so that a reload, or coming back from a person's page, returns to the search.
  const [address, setAddress] = useSearchParams();
  const search = { query: address.get('q') ?? '', synonyms: !address.has('exact'), facts: filterIn(address) };
  const isSearching = search.query.trim() !== '' || Object.keys(search.facts).length > 0;
  const facts = useLibraryFacts(search, isSearching);
  const [selected, setSelected] = useState(new Set<string>());
  const field = useRef<HTMLInputElement>(null);
  useCommands('Library', [
    { id: 'search', label: 'Search the library', keys: ['/'], run: () => field.current?.select() },
  ]);

  function changeSearch(change: Partial<SearchQuery>, replace = true): void {
    const { query, synonyms, facts } = { ...search, ...change };
    const words = Object.entries({ ...(query && { q: query }), ...(!synonyms && { exact: '' }) });
    setAddress([...words, ...addressOf(facts)], { replace });
  }

  const clear = <CloseButton size="sm" aria-label="Clear the search" onClick={() => changeSearch({ query: '' })} />;
  return (
    <>
      <ScreenHeader title="Library">
        <TextInput
          ref={field}
          role="searchbox"
          aria-label="Search the library"
          placeholder='Search every resume: (RN OR "registered nurse") AND ICU years:>=5'
          size="xs"
          flex={1}
          ml={8}
          styles={{ input: { fontSize: 'var(--mantine-font-size-sm)' } }}
          spellCheck={false}
          autoComplete="off"
          leftSection={<IconSearch size={14} />}
          rightSection={search.query ? clear : <Key name="/" hint />}
          value={search.query}
          onChange={({ currentTarget }) => changeSearch({ query: currentTarget.value })}
          // Leaving the field gives the keys to the results.
          onKeyDown={({ key, currentTarget }) => ['Enter', 'ArrowDown'].includes(key) && currentTarget.blur()}
        />
        <FactMenu {...facts} filter={search.facts} onFilter={(filter) => changeSearch({ facts: filter })} />
        <Tips onTry={(query) => changeSearch({ query }, false)} />
      </ScreenHeader>
      {!isSearching ? (
        children
      ) : (
        <Boundary>
          <SearchResults
            search={search}
            facts={facts.columns.shown}
            changeSearch={changeSearch}
            selected={selected}
            onSelect={setSelected}
          />
        </Boundary>
      )}
    </>
  );
}
