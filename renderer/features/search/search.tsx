import { CloseButton, TextInput } from '@mantine/core';
import { IconMessageSearch, IconSearch, type TablerIcon } from '@tabler/icons-react';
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

interface SearchFieldProps {
  label: string;
  placeholder: string;
  icon: TablerIcon;
  shortcut: string;
  value: string;
  onChange(value: string): void;
}

function SearchField({ label, placeholder, icon: Icon, shortcut, value, onChange }: SearchFieldProps): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  useCommands('Library', [{ id: label, label, keys: [shortcut], run: () => field.current?.select() }]);
  const clear = <CloseButton size="sm" aria-label="Clear the search" onClick={() => onChange('')} />;
  return (
    <TextInput
      ref={field}
      role="searchbox"
      aria-label={label}
      placeholder={placeholder}
      size="xs"
      flex={1}
      styles={{ input: { fontSize: 'var(--mantine-font-size-sm)' } }}
      spellCheck={false}
      autoComplete="off"
      leftSection={<Icon size={14} />}
      rightSection={value ? clear : <Key name={shortcut} hint />}
      value={value}
      onChange={({ currentTarget }) => onChange(currentTarget.value)}
      // Leaving the field gives the keys to the results.
      onKeyDown={({ key, currentTarget }) => ['Enter', 'ArrowDown'].includes(key) && currentTarget.blur()}
    />
  );
}

/** The Library's header. While it holds a query, the results take the place of the screen's other content. */
export function LibrarySearch({ children }: { children: ReactNode }): ReactNode {
  // In the address, so that a reload, or coming back from a person's page, returns to the search.
  const [address, setAddress] = useSearchParams();
  const search = {
    query: address.get('q') ?? '',
    meaning: address.get('meaning') ?? '',
    synonyms: !address.has('exact'),
    facts: filterIn(address),
  };
  const isSearching = (search.query + search.meaning).trim() !== '' || Object.keys(search.facts).length > 0;
  const facts = useLibraryFacts(search, isSearching);
  const [selected, setSelected] = useState(new Set<string>());

  function changeSearch(change: Partial<SearchQuery>, replace = true): void {
    const { query, meaning, synonyms, facts } = { ...search, ...change };
    const words = Object.entries({
      ...(query && { q: query }),
      ...(meaning && { meaning }),
      ...(!synonyms && { exact: '' }),
    });
    setAddress([...words, ...addressOf(facts)], { replace });
  }

  return (
    <>
      <ScreenHeader title="Library">
        <SearchField
          label="Search the library"
          placeholder="By words: (RN OR LPN) AND ICU"
          icon={IconSearch}
          shortcut="/"
          value={search.query}
          onChange={(query) => changeSearch({ query })}
        />
        <SearchField
          label="Search by meaning"
          placeholder="By meaning: describe the work"
          icon={IconMessageSearch}
          shortcut="m"
          value={search.meaning}
          onChange={(meaning) => changeSearch({ meaning })}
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
