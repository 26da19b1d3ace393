import { Button, Menu } from '@mantine/core';
import type { ReactNode } from 'react';

const EXAMPLES = {
  'payroll AND excel': 'Both. A space does the same',
  'ICU OR telemetry': 'Either. A comma does the same',
  'nurse NOT travel': 'Without. So does -travel',
  '(React OR Vue) AND CI/CD': 'Brackets group',
  '"month-end close"': 'Exactly this',
  'staff-nurse': 'Together, in any form',
  'supervis*': 'Any ending',
  'title:accountant': 'In a job title',
  'years:>=5': 'Years of work, or years:3-5',
};

export function Tips({ onTry }: { onTry(query: string): void }): ReactNode {
  return (
    <Menu position="bottom-end" width={420}>
      <Menu.Target>
        <Button>Examples</Button>
      </Menu.Target>
      <Menu.Dropdown>
        {Object.entries(EXAMPLES).map(([query, meaning]) => (
          <Menu.Item key={query} rightSection={<span className="quiet">{meaning}</span>} onClick={() => onTry(query)}>
            {query}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}
