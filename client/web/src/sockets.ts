// The game's WebSockets, by the numbers that it gives them.
import type { Core } from "./core";

export class Sockets {
  private readonly open = new Map<number, WebSocket>();

  constructor(private readonly core: Core) {}

  dial(id: number, url: string): void {
    try {
      this.listen(id, new WebSocket(url));
    } catch {
      // Some addresses, such as a port that browsers shun, are refused at once.
      queueMicrotask(() => this.core.closed(id));
    }
  }

  send(id: number, bytes: Uint8Array<ArrayBuffer>): void {
    const socket = this.open.get(id);
    if (socket?.readyState === WebSocket.OPEN) socket.send(bytes);
  }

  hangUp(id: number): void {
    this.open.get(id)?.close();
    this.open.delete(id);
  }

  private listen(id: number, socket: WebSocket): void {
    this.open.set(id, socket);
    socket.binaryType = "arraybuffer";

    socket.onopen = () => this.core.opened(id);
    socket.onclose = () => this.core.closed(id);
    socket.onmessage = ({ data }) => {
      if (data instanceof ArrayBuffer) this.core.received(id, new Uint8Array(data));
    };
  }
}
