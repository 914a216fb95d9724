// A TCP relay that stands for a player's link: it delays, and can fall silent or break.
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { host, type Scope } from "./programs";

export interface Relay {
  site: string;
  // As in a tunnel: nothing gets through, and nobody is told. Afterwards the old connections are refused.
  setDown: (isDown: boolean) => void;
}

export async function startRelay(scope: Scope, port: number, roundTripMilliseconds = 0): Promise<Relay> {
  const sockets = new Set<Socket>();
  const cut = new WeakSet<Socket>();
  let isDown = false;

  const carry = (from: Socket, to: Socket) => {
    const later = (pass: () => unknown) =>
      setTimeout(() => cut.has(from) || pass(), roundTripMilliseconds / 2);
    sockets.add(from.setNoDelay());
    from.on("data", (bytes) => {
      if (cut.has(from) && !isDown) from.resetAndDestroy();
      else later(() => to.write(bytes));
    });
    from.on("close", () => later(() => to.end()));
    from.on("error", () => undefined);
  };

  const server = createServer((near) => {
    if (isDown) return void near.destroy();

    const far = connect(port, host);
    carry(near, far);
    carry(far, near);
  }).listen(0, host);

  scope.after(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  await once(server, "listening");

  const setDown = (down: boolean) => {
    isDown = down;
    if (down) for (const socket of sockets) cut.add(socket);
  };
  return { site: `http://${host}:${String((server.address() as AddressInfo).port)}/`, setDown };
}
