// Preloaded into a process and all of its children. Each notes that it started, and notes and refuses any connection.
const { ChildProcess } = require('node:child_process');
const { appendFileSync } = require('node:fs');
const { Socket } = require('node:net');
const { basename } = require('node:path');

const { NETWORK_LOG, NODE_OPTIONS } = process.env;
const note = (event) => appendFileSync(NETWORK_LOG, `${event} ${basename(process.argv[1])}\n`);
note('started');

Socket.prototype.connect = function refuse() {
  note('connected');
  process.nextTick(() => this.destroy(new Error('This test allows no connection.')));
  return this;
};

// The servers are started with almost no environment.
const { spawn } = ChildProcess.prototype;
ChildProcess.prototype.spawn = function watched(options) {
  options.envPairs.push(`NETWORK_LOG=${NETWORK_LOG}`, `NODE_OPTIONS=${NODE_OPTIONS}`);
  return spawn.call(this, options);
};
