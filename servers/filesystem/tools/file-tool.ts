import type { z } from 'zod';
import { defineTool, type Tool } from '../../kit/tool.ts';
import { filesystemContract } from '../contract.ts';
import { explained } from '../disk-errors.ts';
import type { Documents } from '../documents.ts';
import type { Limits } from '../limits.ts';
import type { Listings } from '../listings.ts';
import type { Pool } from '../pool/pool.ts';
import type { Access, AllowedPath, Sandbox } from '../sandbox.ts';
import type { Watches } from '../watch.ts';

/** What the tools of one server share. */
export interface Services {
  limits: Limits;
  documents: Documents;
  open: Pool['open'];
  sheetsOf: Pool['sheetsOf'];
  listings: Listings;
  watches: Watches;
  openSandbox(): Promise<Sandbox>;
}

export interface Call extends Services {
  sandbox: Sandbox;
  signal: AbortSignal;
}

type Contract = typeof filesystemContract;
type Input<Name extends keyof Contract> = z.output<Contract[Name]['input']>;
export type Output<Name extends keyof Contract> = z.output<Contract[Name]['output']>;

/** The arguments that name one path, in any tool. A tool that has one cannot be defined without declaring it. */
type PathArgument<Name extends keyof Contract> = keyof Input<Name> & ('filepath' | 'directory' | 'destination');

/** A tool's input, with each path replaced by the place that the sandbox allowed. */
type Checked<Name extends keyof Contract> = Omit<Input<Name>, PathArgument<Name>> &
  Record<PathArgument<Name>, AllowedPath>;

/** Declares a tool and the access that each of its paths needs. Its handler never sees an unchecked one. */
export function fileTool<Name extends keyof Contract>(
  name: Name,
  paths: Record<PathArgument<Name>, Access>,
  handle: (input: Checked<Name>, call: Call) => Promise<Output<Name>>,
): (services: Services) => Tool {
  return (services) =>
    defineTool(filesystemContract, name, async (input, signal) => {
      try {
        const sandbox = await services.openSandbox();
        const places = Object.entries<Access>(paths).map(([key, access]) => [
          key,
          sandbox.allow(String(Reflect.get(input, key)), access),
        ]);
        const checked: Checked<Name> = Object.fromEntries([...Object.entries(input), ...places]);
        return await handle(checked, { ...services, sandbox, signal });
      } catch (error) {
        throw explained(error);
      }
    });
}
