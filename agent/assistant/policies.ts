/** The short pages in data/policies. Each is a `# Title`, a `Keywords:` paragraph, and its text. */
import { keyWordsOf } from './key-words.ts';

export interface Policy {
  topic: string;
  title: string;
  text: string;
}

const FILES = import.meta.glob<string>('../../data/policies/*.md', { query: '?raw', import: 'default', eager: true });

function pages(): (Policy & { keywords: string[] })[] {
  return Object.entries(FILES).map(([path, file]) => {
    const [heading = '', keywords = '', ...body] = file.split('\n\n');
    const topic = path.replace(/^.*\/|\.md$/g, '');
    const text = body.join('\n\n').trim();
    return { topic, title: heading.replace('# ', ''), text, keywords: keyWordsOf(keywords.replace('Keywords:', '')) };
  });
}

export function policies(): Policy[] {
  return pages().map(({ keywords: _, ...policy }) => policy);
}

/** The policy of that topic, or else the one that shares most with a question. A keyword of few pages counts for more. */
export function policyOn(topicOrQuestion: string): Policy | null {
  const all = pages();
  const sought = keyWordsOf(topicOrQuestion);
  const weightOf = (word: string): number => 1 / all.filter(({ keywords }) => keywords.includes(word)).length;
  const scored = all.map(({ keywords, ...policy }) => ({
    policy,
    score: sought.filter((word) => keywords.includes(word)).reduce((sum, word) => sum + weightOf(word), 0),
  }));
  const named = scored.find(
    ({ policy }) => policy.topic === topicOrQuestion.trim().toLowerCase().replace(/[ _]/g, '-'),
  );
  return (named ?? scored.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score)[0])?.policy ?? null;
}
