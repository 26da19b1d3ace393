import { init, type Methods } from '@embedpdf/pdfium';

/** PDFium's C functions as WebAssembly has them: strings are pointers, and truth is 1 or 0. */
type Exports = { [Name in keyof Methods]: (...args: number[]) => number } & {
  memory: WebAssembly.Memory;
  malloc(size: number): number;
  free(pointer: number): void;
};

export interface Pdfium {
  /** Called directly, because the package's wrappers double the time that a resume takes. */
  api: Exports;
  /** A small block of PDFium's memory, for results that it writes through pointers. */
  scratch: number;
  /** The views are of `scratch`, and hold until the next call that may allocate. */
  results(): DataView;
  bytesAt(pointer: number, length: number): Buffer;
  /** A copy inside PDFium's memory, which the caller frees. */
  copyIn(bytes: Uint8Array): number;
}

export const SCRATCH_BYTES = 4096;

function isPdfium(exports: object): exports is Exports {
  return 'FPDF_LoadMemDocument' in exports;
}

export async function loadPdfium(): Promise<Pdfium> {
  const api = (await init({})).pdfium.wasmExports;
  if (!isPdfium(api)) throw new Error('This build of PDFium does not export its functions.');
  api.PDFiumExt_Init();
  const scratch = api.malloc(SCRATCH_BYTES);
  let heap = Buffer.from(api.memory.buffer);
  let view = new DataView(heap.buffer, scratch);

  // Growing the memory detaches every view of it.
  function refresh(memory: WebAssembly.Memory): void {
    if (heap.length > 0) return;
    heap = Buffer.from(memory.buffer);
    view = new DataView(heap.buffer, scratch);
  }
  const pdfium: Pdfium = {
    api,
    scratch,
    results() {
      refresh(api.memory);
      return view;
    },
    bytesAt(pointer, length) {
      refresh(api.memory);
      return heap.subarray(pointer, pointer + length);
    },
    copyIn(bytes) {
      const pointer = api.malloc(bytes.length);
      pdfium.bytesAt(pointer, bytes.length).set(bytes);
      return pointer;
    },
  };
  return pdfium;
}
