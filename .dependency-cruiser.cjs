const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

/** Each imports only those before it. */
const ROOMS = [
  'matching',
  'workspace',
  'clients',
  'models',
  'library',
  'recruiting',
  'seeker',
  'writing',
  'privacy',
  'assistant',
];

/** What `matching` may use: they touch no file, network or clock. */
const PURE_PACKAGES = ['zod', 'porter2', 'libphonenumber-js', 'html-to-text', 'entities', 'eld', 'jaro-winkler'];

const roomRules = ROOMS.map((room, place) =>
  forbid(
    `${room}-imports-only-earlier-rooms`,
    { path: `^agent/${room}/` },
    { path: '^agent/', pathNot: `^agent/(${ROOMS.slice(0, place + 1).join('|')})/` },
  ),
);

module.exports = {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    ...roomRules,
    forbid('the-agent-has-only-rooms', {}, { path: '^agent/', pathNot: `^agent/((${ROOMS.join('|')})/|agent\\.ts$)` }),
    forbid('every-import-resolves', {}, { couldNotResolve: true }),
    forbid('source-needs-no-tests', {}, { path: '^test-scenarios/' }),
    forbid(
      'renderer-sees-only-the-backend',
      { path: '^renderer/' },
      { path: '^(agent|servers|common|main)/', pathNot: '^(main/backend|common/list)/' },
    ),
    forbid('renderer-takes-only-types', { path: '^renderer/' }, { path: '^main/', dependencyTypesNot: ['type-only'] }),
    forbid('renderer-needs-no-node', { path: '^renderer/' }, { dependencyTypes: ['core'] }),
    forbid('nobody-imports-the-renderer', { pathNot: '^renderer/' }, { path: '^renderer/' }),
    forbid('nobody-imports-a-host', { path: '^(agent|servers|common)/' }, { path: '^main/' }),
    forbid('only-the-shell-imports-electron', { pathNot: '^main/electron/' }, { path: 'node_modules/electron/' }),
    forbid(
      'agent-sees-only-contracts',
      { path: '^agent/' },
      { path: '^servers/', pathNot: '^servers/[^/]+/contract\\.ts$' },
    ),
    forbid('matching-needs-no-node', { path: '^agent/matching/' }, { dependencyTypes: ['core'] }),
    forbid(
      'matching-is-pure',
      { path: '^agent/matching/' },
      {
        pathNot: [
          '^(agent/matching|data)/',
          '^common/((days|document|errors|facts|integer|language|origin|recent|screening|text)\\.ts$|identity/)',
          `node_modules/(@types/)?(${PURE_PACKAGES.join('|')})/`,
        ],
      },
    ),
    forbid('servers-need-no-agent', { path: '^servers/' }, { path: '^agent/' }),
    forbid('servers-stay-apart', { path: '^servers/([^/]+)/' }, { path: '^servers/', pathNot: '^servers/(kit|$1)/' }),
    forbid(
      'only-the-kit-imports-the-sdk',
      { pathNot: '^servers/kit/' },
      { path: 'node_modules/@modelcontextprotocol/' },
    ),
    forbid('common-stands-alone', { path: '^common/' }, { path: '^(agent|servers)/' }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.test\\.tsx?$' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default', 'types'] },
  },
};
