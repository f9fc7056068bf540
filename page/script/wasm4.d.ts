// The parts of WASM-4 2.7.1's web runtime that the page and its tests use.
// They are no public interface: a new version of `wasm4` must pass the browser tests first.

declare namespace Wasm4 {
  type Tone = [frequency: number, duration: number, volume: number, flags: number];

  /** The `<wasm4-app>` element: the main loop, input and netplay. */
  interface App extends HTMLElement {
    runtime: Runtime;
    /** What the next update is given. */
    inputState: { gamepad: number[]; mouseX: number; mouseY: number; mouseButtons: number };
    netplay?: Netplay;
    createNetplay(): Netplay;
    exportGameDisk(): void;
    resetCart(): Promise<void>;
    saveGameState(): void;
    loadGameState(): void;
    onMenuButtonPressed(): void;
  }

  interface Runtime {
    apu: { tick(): void; tone(...tone: Tone): void };
    canvas: HTMLCanvasElement;
    compositor: { gl: WebGLRenderingContext };
    memory: WebAssembly.Memory;
    wasm: WebAssembly.Instance | null;
    /** The cart, once `load` has been called. */
    wasmBuffer: Uint8Array<ArrayBuffer>;
    /** The disk's key in `localStorage`. */
    diskName: string;
    diskBuffer: ArrayBuffer;
    diskSize: number;
    /** `update` does nothing while any bit is set. */
    pauseState: number;
    load(cart: Uint8Array<ArrayBuffer>, enforceSizeLimit?: boolean): Promise<void>;
    diskw(address: number, size: number): number;
    setGamepad(seat: number, buttons: number): void;
    update(): void;
    composite(): void;
    unlockAudio(): void;
    pauseAudio(): void;
  }

  interface Netplay {
    /** Missing until a guest has joined. */
    rollbackMgr?: Rollback;
    remotePlayers: Map<string, RemotePlayer>;
    localPlayerIdx: number;
    runtime: Runtime;
    peerMgr: PeerManager;
    onstart: (seat: number) => void;
    onjoin: (seat: number) => void;
    onleave: (seat: number) => void;
    /** Runs a frame, unless it has to wait for another player. */
    update(pad: number): boolean;
    createRemotePlayer(connection: RTCPeerConnection, id: string): Promise<RemotePlayer>;
    nextPlayerIdx(): number;
    getInviteLink(): Promise<string>;
    host(): void;
    join(hostId: string): void;
    close(): void;
  }

  interface PeerManager {
    /** Comes with the ICE servers. */
    localPeerId: Promise<string>;
    signalClient: { onMessage: (source: string, message: { type: string }) => void };
    connect(id: string): RTCPeerConnection;
  }

  /** What goes down a line, by its `type`. The last three are our page's own. */
  interface Messages {
    WELCOME: { otherPeers: string[] };
    JOIN_REQUEST: object;
    JOIN_REJECT: object;
    HELLO: object;
    /** A player has gone, and these are their last pads that the sender has, by frame. */
    LEFT: { id: string; seat: number; pads: [frame: number, pad: number][] };
    DROPPED: object;
  }

  interface RemotePlayer {
    peerId: string;
    /** The seat, or -1. */
    playerIdx: number;
    reliableChannel: RTCDataChannel;
    /** The local pads that this player has not yet acknowledged. */
    outboundInputs: number[];
    /** The frame of the last message that was read. */
    frame: number;
    /** The first frame for which this player's pad has not come. */
    nextNeededFrame: number;
    addOutboundInput(frame: number, pad: number): void;
    sendMessage(message: { type: string }): void;
    close(): void;
  }

  /** A copy of the console's memory, globals and disk. */
  interface State {
    constructor: new () => State;
    read(from: Runtime): void;
    write(to: Runtime): void;
  }

  interface Rollback {
    currentFrame: number;
    /** The last 20 frames, each with the state before it. */
    history: { frame: number; state: State }[];
    /** One past the place in `history` of the frame that is being run; between updates, the
     *  place of the first that has to be run again. */
    rollbackIdx: number;
    players: { futureInputs: Map<number, number> }[];
    addInputs(seat: number, frame: number, pads: number[]): void;
  }
}
