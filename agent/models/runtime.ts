import { createRequire } from 'node:module';
import type * as Onnx from 'onnxruntime-common';
import { systemCodeOf, UserError } from '../../common/errors.ts';

/** Windows says only that "the specified module could not be found", and names the one that is there. */
function explained(error: unknown): unknown {
  if (process.platform !== 'win32' || systemCodeOf(error) !== 'ERR_DLOPEN_FAILED') return error;
  return new UserError(
    'MISSING_DEPENDENCY',
    'The local models need the Microsoft Visual C++ Redistributable: install it from https://aka.ms/vs/17/release/vc_redist.x64.exe.',
  );
}

/** An optional dependency, published without its types. */
export function loadRuntime(): typeof Onnx {
  try {
    return createRequire(import.meta.url)('onnxruntime-node');
  } catch (error) {
    throw explained(error);
  }
}
