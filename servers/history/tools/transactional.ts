import { defineTool, type Tool } from '../../kit/tool.ts';
import { historyContract } from '../contract.ts';
import type { History, Transaction } from '../database/history.ts';
import type { Input, Output } from '../store/ids.ts';

type DefineTool = <Name extends keyof typeof historyContract>(
  name: Name,
  handle: (tx: Transaction, input: Input<Name>) => Promise<Output<Name>>,
) => Tool;

/** Defines tools that are each one transaction: a call sees one moment, and is on disk before it is answered. */
export function transactionalTools(history: History): DefineTool {
  return (name, handle) => {
    const access = historyContract[name].effect === 'reads' ? 'read only' : 'read write';
    return defineTool(historyContract, name, (input, _, { member }) =>
      history.transact(access, (tx) => handle(tx, input), member),
    );
  };
}
