import { join, relative, sep } from 'node:path';
import { unescape as decodePercents } from 'node:querystring';
import { UserError } from '../../common/errors.ts';
import type { Resources } from '../kit/serve.ts';
import { explained } from './disk-errors.ts';
import { entriesOf, scanFolder } from './scan.ts';
import type { Services } from './tools/file-tool.ts';
import { pageOf } from './tools/read-file.ts';

const ROOTS_URI = 'roots://list';
const JSON_TYPE = 'application/json';

/** `files://my-cvs` or `file://my-cvs/2026/ann%20lee.pdf`. */
const ROOT_URI = /^(files?):\/\/([^/]+)\/?(.*)$/s;

type Content = Awaited<ReturnType<Resources['read']>>;

async function contentOf(uri: string, { openSandbox, documents, limits }: Services): Promise<Content> {
  const sandbox = await openSandbox();
  if (uri === ROOTS_URI) return { mimeType: JSON_TYPE, text: JSON.stringify({ roots: sandbox.roots }) };

  const [, scheme, alias, name = ''] = ROOT_URI.exec(uri) ?? [];
  const root = sandbox.roots.find((candidate) => candidate.alias === alias);
  if (!root) throw new UserError('NOT_FOUND', `There is no such resource. Read ${ROOTS_URI} for the roots.`);
  const place = sandbox.allow(join(root.path, decodePercents(name)), 'read');

  if (scheme === 'file') {
    const { content, next_offset } = pageOf(await documents.read(place.real, {}), {
      offset: 0,
      length: limits.pageCharacters,
      hasLayout: false,
    });
    const rest = next_offset ? `\n\n[The text goes on: call read_file with offset ${next_offset}.]` : '';
    return { mimeType: 'text/plain', text: content + rest };
  }
  const scan = await scanFolder(place, sandbox, true);
  const files = (await entriesOf(scan.files.slice(0, limits.listedFiles))).files.map((file) => ({
    ...file,
    uri: `file://${alias}/${relative(root.path, file.path).split(sep).map(encodeURIComponent).join('/')}`,
  }));
  return { mimeType: JSON_TYPE, text: JSON.stringify({ files, total: scan.files.length }) };
}

export function resourcesOf(services: Services): Resources {
  return {
    templates: [
      { uriTemplate: 'files://{root_alias}', name: 'files', description: 'The files of a root', mimeType: JSON_TYPE },
      {
        uriTemplate: 'file://{root_alias}/{filename}',
        name: 'file',
        description: 'The text of a file, which may be in a subfolder',
        mimeType: 'text/plain',
      },
    ],
    async list() {
      const { roots } = await services.openSandbox();
      return [
        { uri: ROOTS_URI, name: 'roots', description: 'The folders that may be read', mimeType: JSON_TYPE },
        ...roots.map(({ alias, path }) => ({
          uri: `files://${alias}`,
          name: alias,
          description: `The files in ${path}`,
          mimeType: JSON_TYPE,
        })),
      ];
    },
    read: (uri) => contentOf(uri, services).catch((error) => Promise.reject(explained(error))),
  };
}
