/** All that the Electron shell adds to the page. It lives here because the renderer sees only the backend's types. */
export interface DesktopBridge {
  /** Where a dropped file or folder is on disk. */
  pathOf(file: File): string;
  /** The system's folder dialog; null when it is cancelled. */
  chooseFolder(): Promise<string | null>;
  /** Hears the menu, which names the window's commands by id. Returns the function that stops listening. */
  onCommand(listener: (id: string) => void): () => void;
}
