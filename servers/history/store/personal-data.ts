/** What a person may ask of whoever holds their resume: what is held, and for how long. */
import { DAY_MS } from '../../../common/days.ts';
import type { Criterion } from '../../../common/screening.ts';
import type { PersonalData } from '../contract.ts';
import type { Transaction } from '../database/history.ts';
import { readSeeker } from '../inbox/seeker.ts';
import { readApprovals } from '../pipeline/approvals.ts';
import { candidateId, type Input, type Output, runId } from './ids.ts';
import { contactsOf, idsOwnedBy, type Person, pageOfPeople, readPeople } from './people.ts';
import { readSuppliedTexts } from './supplied-texts.ts';
import { readHistory } from './timeline.ts';

async function readAssessments(tx: Transaction, owner: number): Promise<PersonalData['assessments']> {
  const rows = await tx.db
    .selectFrom('runs')
    .crossJoin('verdicts')
    .innerJoin('criteria_versions', (join) =>
      join.onRef('criteria_versions.job_id', '=', 'runs.job_id').onRef('version', '=', 'criteria_version'),
    )
    .select(['runs.id', 'document_hash', 'statuses', 'criteria'])
    .whereRef('verdicts.recording_id', '=', 'runs.recording_id')
    .where('person_id', 'in', await idsOwnedBy(tx, [owner]))
    .orderBy('runs.id', 'desc')
    .execute();
  return rows.map(({ id, criteria, ...verdict }) => ({
    run_id: runId(id),
    ...verdict,
    criteria: JSON.parse(criteria).map(({ text }: Criterion) => text),
  }));
}

export async function readPersonalData(tx: Transaction, person: Person): Promise<PersonalData> {
  const seeker = await readSeeker(tx);
  return {
    ...(await readHistory(tx, person)),
    ...contactsOf(person),
    supplied_texts: await readSuppliedTexts(
      tx,
      person.documents.map(({ hash }) => hash),
    ),
    approvals: (await readApprovals(tx)).filter(({ candidate_id }) => candidate_id === candidateId(person.id)),
    stated: seeker?.candidate_id === candidateId(person.id) ? seeker.stated : null,
    assessments: await readAssessments(tx, person.id),
  };
}

/** Rankings do not count: a library that is ranked for every new job would never have anybody to let go. */
export async function listInactive(tx: Transaction, input: Input<'list_inactive'>): Promise<Output<'list_inactive'>> {
  const { first, last, next_cursor } = await pageOfPeople(tx, input.cursor);
  const activity = tx.db
    .selectFrom('documents')
    .innerJoin('people', 'people.id', 'documents.person_id')
    .select(['owner_id', 'added_at as at'])
    .unionAll(tx.db.selectFrom('timeline').select(['owner_id', 'at']));
  const rows = await tx.db
    .selectFrom(activity.as('activity'))
    .select(({ fn }) => ['owner_id', fn.max('at').as('latest')])
    .where((row) => row.between('owner_id', first, last))
    .groupBy('owner_id')
    .having(({ fn }) => fn.max('at'), '<=', new Date(Date.parse(tx.now) - input.days * DAY_MS).toISOString())
    .orderBy('owner_id')
    .execute();
  const names = new Map(
    (
      await readPeople(
        tx,
        rows.map((row) => row.owner_id),
      )
    ).map(({ id, name }) => [id, name]),
  );
  const people = rows.map(({ owner_id, latest }) => ({
    candidate_id: candidateId(owner_id),
    name: names.get(owner_id) ?? null,
    last_activity: latest,
  }));
  return { people, next_cursor };
}
