/** The first wording of each letter. It states only what the application's record says, and never a score or reason. */
import type { LetterKind, Tracked, TrackedInFull } from '../../../servers/history/contract.ts';

interface Template {
  subject: string;
  paragraphs: string[];
}

function roleOf({ job_title, company }: Tracked): string {
  return `the ${job_title} role${company ? ` at ${company}` : ''}`;
}

function fromApplicant(application: Tracked): Template {
  return {
    subject: `Following up on my application: ${application.job_title}`,
    paragraphs: [
      `I am writing to follow up on my application for ${roleOf(application)}.`,
      'I remain interested, and would be glad to hear where things stand. If anything more from me would help, please let me know.',
    ],
  };
}

function followUp(application: Tracked): Template {
  const role = roleOf(application);
  const atOutcome = new Map([
    [
      'offer',
      [
        `I am following up on our offer for ${role}.`,
        'Could you let me know when you expect to decide? If you have any questions, I would be glad to answer them.',
      ],
    ],
    [
      'ghosted',
      [
        `We have not heard from you for a while about ${role}.`,
        'If you are still interested, please let me know, and I will tell you where things stand.',
      ],
    ],
  ]);
  const paragraphs = atOutcome.get(application.stage) ?? [
    `Thank you for your patience. Your application for ${role} is still under consideration.`,
    'Could you let me know whether you are still interested, and whether your availability has changed?',
  ];
  return { subject: `Your application: ${application.job_title}`, paragraphs };
}

function invitation(application: TrackedInFull): Template {
  const { stage_name, stages, job_title } = application;
  const isFirst = stage_name === stages[0];
  return {
    subject: isFirst ? `Invitation to talk: ${job_title}` : `${stage_name}: ${job_title}`,
    paragraphs: [
      isFirst
        ? `Thank you for your interest in ${roleOf(application)}. We would like to talk with you about it.`
        : `We would like to invite you to the next step for ${roleOf(application)}: ${stage_name}.`,
      'Could you send me two or three times that suit you in the coming week? If you need any adjustment in order to take part, please tell me.',
    ],
  };
}

function rejection(application: TrackedInFull): Template {
  const { stage, stage_name, stages, steps } = application;
  const wentFurther = steps.some((step) => step.stage_name !== stages[0] && step.stage_name !== stage_name);
  const news =
    stage === 'ghosted'
      ? 'As we have not heard from you, we have closed it. I wish you well in your search.'
      : 'We have decided not to take it further. I am sorry to bring disappointing news, and wish you well in your search.';
  return {
    subject: `Your application: ${application.job_title}`,
    paragraphs: [
      wentFurther
        ? `Thank you for the time that you gave to each step of your application for ${roleOf(application)}.`
        : `Thank you for your application for ${roleOf(application)}.`,
      news,
    ],
  };
}

const TO_APPLICANT: Record<LetterKind, (application: TrackedInFull) => Template> = {
  follow_up: followUp,
  invitation,
  rejection,
};

export function wordingOf(
  kind: LetterKind,
  application: TrackedInFull,
  sender: string,
): { subject: string; text: string } {
  const { own, name } = application;
  const { subject, paragraphs } = own ? fromApplicant(application) : TO_APPLICANT[kind](application);
  const greeting = name && !own ? `Dear ${name},` : 'Hello,';
  const signature = sender || (own && name) || '';
  return { subject, text: [greeting, ...paragraphs, `Kind regards,\n${signature}`].join('\n\n').trim() };
}
