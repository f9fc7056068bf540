// What the tests need of a browser. main.js builds every command from these.

export interface Device {
  viewport: { width: number; height: number };
  deviceScaleFactor?: number;
}

export interface Engine {
  /** Opens an address in a new profile. */
  open(url: string, device: Device): Promise<Tab>;
  quit(): Promise<void>;
}

export interface Tab {
  /** Opens an address in another tab of the same profile. */
  beside(url: string): Promise<Tab>;
  reload(): Promise<unknown>;
  close(): Promise<unknown>;
  evaluate(expression: string): Promise<any>;
  /** Keys have Playwright's names. */
  keyDown(key: string): Promise<unknown>;
  keyUp(key: string): Promise<unknown>;
  click(x: number, y: number): Promise<unknown>;
  /** A PNG of the window, in the display's pixels. */
  screenshot(): Promise<Buffer>;
  /** Answers the question for a file that `ask` brings up. */
  upload(ask: () => Promise<unknown>, path: string): Promise<unknown>;
  /** The name and the bytes of the file that `ask` hands over. */
  download(ask: () => Promise<unknown>): Promise<[string, Buffer]>;
}
