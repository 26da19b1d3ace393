import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import PostalMime from 'postal-mime';
import { SMTPServer } from 'smtp-server';

export const LOGIN = { user: 'jo', password: 'correct-horse-battery' };

/** A real SMTP server on loopback. `mood` says what it does with a password, or a message that has come in whole. */
export async function startMailServer() {
  const sockets = new Set();
  const state = { mood: 'accept', inbox: [], beforeAccepting: async () => {} };
  const server = new SMTPServer({
    allowInsecureAuth: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    onAuth({ username, password }, _, done) {
      const microsoft = '5.7.30 Basic authentication is not supported for Client Submission.';
      if (state.mood === 'microsoft') done(Object.assign(new Error(microsoft), { responseCode: 550 }));
      else if (username === LOGIN.user && password === LOGIN.password) done(null, { user: username });
      else done(new Error(`Wrong password ${password}`));
    },
    async onData(stream, { envelope }, done) {
      const message = await PostalMime.parse(await buffer(stream));
      if (state.mood === 'refuse') return done(Object.assign(new Error('Mailbox full'), { responseCode: 552 }));
      state.inbox.push({ ...message, recipients: envelope.rcptTo.map(({ address }) => address) });
      await state.beforeAccepting();
      if (state.mood === 'accept') return done();
      for (const socket of sockets) socket.destroy();
    },
  });
  server.server.on('connection', (socket) => sockets.add(socket));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(state, {
    port: server.server.address().port,
    close: () => new Promise((resolve) => server.close(resolve)),
  });
}
