/** The lines of `plainsift match --json` and `criteria --json`. Their keys are a promise: add to them, never rename or remove. */
import type { FileAccount } from '../../agent/library/store/inventory.ts';
import type { JobAd } from '../../agent/matching/job/ad.ts';
import type { Quoted, Report } from '../../agent/recruiting/reports/report.ts';

/** `id` is null for a job that was not saved. */
export function jobJson(id: string | null, file: string | null, ad: JobAd): object {
  return {
    id,
    file,
    title: ad.title,
    company: ad.company,
    criteria: ad.criteria,
    unused: ad.unused,
    seniority: ad.seniority,
    workplace: ad.workplace,
    work_authorisation: ad.authorisation,
    interview_topics: ad.topics,
    red_flags: ad.redFlags,
    warnings: ad.warnings,
  };
}

function filesJson({ found, read, duplicates, notRanked, problems }: FileAccount): object {
  return {
    found,
    read,
    duplicates,
    not_ranked: notRanked.map(({ file, reason }) => ({ file, reason })),
    problems: problems.map(({ file, code, message }) => ({ file, error_code: code, error: message })),
  };
}

function candidateJson(person: Quoted): object {
  const { rank, id, name, file, score, verdict, blockers, flags, strengths, gaps, adjacent, confidence } = person;
  return {
    rank,
    id,
    name,
    file,
    stage: person.stage,
    stage_name: person.stage_name,
    decision: person.decision,
    by: person.by,
    score,
    verdict,
    blockers,
    flags,
    latest_title: person.title,
    years_experience: person.years,
    criteria: person.evidence.map(({ criterionId, status, via, quote, reason }) => ({
      id: criterionId,
      status,
      via,
      quote,
      reason,
    })),
    parts: person.parts.map(({ part, points, outOf }) => ({ part, points, out_of: outOf })),
    strengths,
    gaps,
    adjacent,
    confidence,
  };
}

export function rankedJson(report: Report, file: string | null): object {
  return {
    status: 'ranked',
    as_of: report.asOf,
    embeddings: report.embeddings,
    job: jobJson(report.job.id, file, { ...report.ad, criteria: report.criteria }),
    files: filesJson(report.files),
    ranked: report.ranked,
    candidates: report.quoted.map(candidateJson),
  };
}

export function clarificationJson(question: string, file: string | null, ad: JobAd): object {
  return { status: 'needs_clarification', question, job: jobJson(null, file, ad), candidates: [] };
}
