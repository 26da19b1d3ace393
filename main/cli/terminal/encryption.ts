/** Tokens and people's names cross a network only encrypted. */
import { readFileSync } from 'node:fs';
import { BlockList, isIPv6 } from 'node:net';
import { type Command, Option } from 'commander';
import { messageOf, UserError } from '../../../common/errors.ts';
import type { Certificate } from '../../../servers/kit/http.ts';

interface EncryptionOptions {
  listen: string;
  tlsCert?: string;
  tlsKey?: string;
  behindProxy?: true;
}

export function addEncryptionOptions(command: Command): Command {
  return command
    .addOption(new Option('--tls-cert <file>', 'serve HTTPS with this certificate, in PEM').env('PLAINSIFT_TLS_CERT'))
    .addOption(new Option('--tls-key <file>', "the certificate's private key").env('PLAINSIFT_TLS_KEY'))
    .option('--behind-proxy', 'serve plain HTTP beyond loopback, because a proxy in front or a VPN encrypts');
}

function isLoopback(host: string): boolean {
  const loopback = new BlockList();
  loopback.addSubnet('127.0.0.0', 8);
  loopback.addAddress('::1', 'ipv6');
  return host.toLowerCase() === 'localhost' || loopback.check(host, isIPv6(host) ? 'ipv6' : 'ipv4');
}

async function readCertificate(certFile: string, keyFile: string): Promise<Certificate> {
  const { createSecureContext } = await import('node:tls');
  try {
    const certificate = { cert: readFileSync(certFile), key: readFileSync(keyFile) };
    createSecureContext(certificate);
    return certificate;
  } catch (error) {
    const problem = `${certFile} and ${keyFile} cannot be used (${messageOf(error)}).`;
    throw new UserError(
      'INVALID_ARGUMENT',
      `${problem} Give a certificate and its key, in PEM and without a passphrase.`,
    );
  }
}

/** Null where plain HTTP is safe. Where it is not, the command ends. */
export async function certificateOf(command: Command): Promise<Certificate | null> {
  const { listen, tlsCert, tlsKey, behindProxy } = command.opts<EncryptionOptions>();
  if (tlsCert && tlsKey) return readCertificate(tlsCert, tlsKey);
  if (tlsCert || tlsKey) command.error('Give both --tls-cert and --tls-key.');
  if (behindProxy || isLoopback(listen)) return null;
  return command.error(
    `On ${listen}, tokens and people's names would cross the network unencrypted. ` +
      'Give --tls-cert and --tls-key, or --behind-proxy if a proxy in front or a VPN encrypts.',
  );
}
