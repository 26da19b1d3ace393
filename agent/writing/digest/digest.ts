import { DAY_MS } from '../../../common/days.ts';
import { UserError } from '../../../common/errors.ts';
import { oneLine } from '../../../common/text.ts';
import { type Context, today } from '../../workspace/context.ts';
import { type Mail, mailServerOf } from '../letters/mail.ts';
import { type DigestNews, newsSince, type Sources } from './news.ts';
import { describeNews, type Naming } from './wording.ts';

/** Whether the text keeps to its news and is safe to send. */
interface DigestCheck {
  passed: boolean;
  hints: string[];
}

export interface Digest extends DigestNews {
  since: string;
  until: string;
  text: string;
  hasNews: boolean;
  judgement: DigestCheck;
}

/** New resumes that fit open jobs, new postings that fit, and stale applications. It fetches no feed. */
export interface Digests {
  /** Reads the folders first. By default it reaches back to the last one that was sent, or else one day. */
  compile(sinceDay?: string): Promise<Digest>;
  /** To the user alone. One with no news is not sent, which gives false. */
  send(digest: Digest): Promise<boolean>;
}

interface Parts extends Sources {
  mail: Mail;
  check(work: { question: string; answer: string; results: { name: string; content: string }[] }): Promise<DigestCheck>;
}

const NO_NEWS = 'No new resume or posting fits, and no application is stale.';
const QUESTION = 'Which new resumes and postings fit, and which applications are stale?';

const byId: Naming = (id) => id;
const byName: Naming = (id, name) => (name ? `${oneLine(name)} (${id})` : id);

export function createDigests(context: Context, { mail, check, ...sources }: Parts): Digests {
  const { settings, now } = context;

  function beginning(day: string | undefined): Date {
    return new Date(day ? `${day}T00:00` : (settings.read().digest_sent_until ?? now().getTime() - DAY_MS));
  }

  /** By id, as the assistant's answers are: a name such as Christian Young is no remark on anybody. */
  function judge(news: DigestNews): Promise<DigestCheck> {
    const [answer, results] = [describeNews(news, byId) || NO_NEWS, [{ name: 'news', content: JSON.stringify(news) }]];
    return check({ question: QUESTION, answer, results });
  }

  return {
    async compile(sinceDay) {
      const since = beginning(sinceDay);
      await sources.library.read();
      const until = now();
      const news = await newsSince(context, sources, since.toISOString());
      const body = describeNews(news, settings.read().blind ? byId : byName);
      const moment = since.toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
      return {
        ...news,
        since: since.toISOString(),
        until: until.toISOString(),
        text: `Plainsift digest, since ${moment}\n\n${body || NO_NEWS}`,
        hasNews: body !== '',
        judgement: await judge(news),
      };
    },
    async send({ text, until, hasNews, judgement }) {
      if (!judgement.passed) throw new UserError('INTERNAL_ERROR', 'A digest that fails its check is not sent.');
      // Settings that cannot send are told of at once, and not on the first day with news.
      mailServerOf(context);
      if (!hasNews) return false;
      await mail.toUser({ subject: `Plainsift digest, ${today(context)}`, text });
      settings.update(() => ({ digest_sent_until: until }));
      return true;
    },
  };
}
