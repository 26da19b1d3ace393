import { groupsOf } from '../../common/word-groups.ts';
import boards from '../../data/inbox/boards.txt?raw';

/** The `indeed` of `apply@mail.indeed.com` or `indeed.co.uk`. */
const DOMAIN_NAME = /[@.]([a-z\d-]+?)(?:\.com?)?\.[a-z]{2,}$/;

const BOARDS = groupsOf(boards);

/** The job board whose address this is. */
export function boardOf(address: string): string | null {
  return BOARDS.get(DOMAIN_NAME.exec(address.toLowerCase())?.[1] ?? '') ?? null;
}
