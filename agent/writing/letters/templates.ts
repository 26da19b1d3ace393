/** The first wording of each letter. It states only what the application's record says, and never a score or reason. */
import type { LetterKind, Tracked } from '../../../servers/history/contract.ts';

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
  const paragraphs =
    application.stage === 'offer'
      ? [
          `I am following up on our offer for ${roleOf(application)}.`,
          'Could you let me know when you expect to decide? If you have any questions, I would be glad to answer them.',
        ]
      : [
          `Thank you for your patience. Your application for ${roleOf(application)} is still under consideration.`,
          'Could you let me know whether you are still interested, and whether your availability has changed?',
        ];
  return { subject: `Your application: ${application.job_title}`, paragraphs };
}

function invitation(application: Tracked): Template {
  return {
    subject: `Invitation to talk: ${application.job_title}`,
    paragraphs: [
      `Thank you for your interest in ${roleOf(application)}. We would like to talk with you about it.`,
      'Could you send me two or three times that suit you in the coming week? If you need any adjustment in order to take part, please tell me.',
    ],
  };
}

function rejection(application: Tracked): Template {
  return {
    subject: `Your application: ${application.job_title}`,
    paragraphs: [
      `Thank you for the time that you gave to your application for ${roleOf(application)}.`,
      'We have decided not to take it further. I am sorry to bring disappointing news, and wish you well in your search.',
    ],
  };
}

const TO_APPLICANT: Record<LetterKind, (application: Tracked) => Template> = {
  follow_up: followUp,
  invitation,
  rejection,
};

export function wordingOf(kind: LetterKind, application: Tracked, sender: string): { subject: string; text: string } {
  const { own, name } = application;
  const { subject, paragraphs } = own ? fromApplicant(application) : TO_APPLICANT[kind](application);
  const greeting = name && !own ? `Dear ${name},` : 'Hello,';
  const signature = sender || (own && name) || '';
  return { subject, text: [greeting, ...paragraphs, `Kind regards,\n${signature}`].join('\n\n').trim() };
}
