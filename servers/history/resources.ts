import { UserError } from '../../common/errors.ts';
import type { Resources } from '../kit/serve.ts';
import { Tier } from './contract.ts';
import type { History } from './database/history.ts';
import { readTiers } from './pipeline/companies.ts';

/** "target-companies://1", "target-companies://tier-1", "target-companies://all". */
const TIER_URI = /^target-companies:\/\/(?:tier[-_]?)?([123]|all)\/?$/i;
const ABOUT = {
  description: 'The companies of a tier: 1 (the most wanted), 2, 3 or all',
  mimeType: 'application/json',
};

export function historyResources(history: History): Resources {
  return {
    templates: [{ name: 'target-companies', uriTemplate: 'target-companies://{tier}', ...ABOUT }],
    list: async () =>
      [...Tier.values].map((tier) => ({ name: `Tier ${tier} companies`, uri: `target-companies://${tier}`, ...ABOUT })),
    async read(uri) {
      const asked = TIER_URI.exec(uri)?.[1]?.toLowerCase();
      if (!asked) throw new UserError('NOT_FOUND', `There is no ${uri}. Ask for target-companies://1, 2, 3 or all.`);
      const all = [...(await history.transact('read only', readTiers)).values()];
      const companies = all.filter(({ tier }) => asked === 'all' || tier === Number(asked));
      return { mimeType: ABOUT.mimeType, text: JSON.stringify({ companies }) };
    },
  };
}
