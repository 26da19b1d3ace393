import { z } from 'zod';
import { Settings, VectorService } from '../../../agent/workspace/settings.ts';
import { procedure, router } from '../trpc.ts';

const { synonyms, embeddings, model_folder, retention_months, last_place, blind } = Settings.shape;
const { agency_name, agency_logo, first_audience, audience } = Settings.shape;

/** Named one by one, so that nothing else in the settings file reaches the page. Defaults would undo a partial change. */
const Shown = z.object({
  synonyms: synonyms.unwrap(),
  embeddings: embeddings.unwrap(),
  model_folder: model_folder.unwrap(),
  retention_months: retention_months.unwrap(),
  last_place: last_place.unwrap(),
  blind: blind.unwrap(),
  agency_name: agency_name.unwrap(),
  agency_logo: agency_logo.unwrap(),
  first_audience: first_audience.unwrap(),
  audience: audience.unwrap(),
});

const Server = z.object({ address: z.string(), token: z.string() });

export const settingsRouter = router({
  read: procedure.output(Shown).query(({ ctx }) => ctx.agent.settings.read()),
  sides: procedure.query(({ ctx }) => ctx.agent.settings.sides()),
  change: procedure
    .input(Shown.partial())
    .output(Shown)
    .mutation(({ ctx, input }) => ctx.agent.settings.change(input)),
  synonyms: procedure.query(({ ctx }) => ctx.agent.settings.synonyms()),
  vectorStore: procedure.query(({ ctx }) => ctx.agent.vectorStore.status()),
  changeVectorStore: procedure
    .input(z.object({ kind: VectorService.shape.kind, address: z.string(), key: z.string() }).nullable())
    .mutation(({ ctx, input }) => ctx.agent.vectorStore.change(input)),
  historyServer: procedure.query(({ ctx }) => ctx.historyServer.status()),
  changeHistoryServer: procedure.input(Server.nullable()).mutation(({ ctx, input }) => ctx.historyServer.change(input)),
  testHistoryServer: procedure.input(Server).mutation(({ ctx, input }) => ctx.historyServer.test(input)),
  switchHistoryServer: procedure.mutation(({ ctx }) => ctx.historyServer.switchNow()),
  member: procedure.query(({ ctx }) => ctx.historyServer.member()),
  workspace: procedure.query(({ ctx }) => ctx.folder),
});
