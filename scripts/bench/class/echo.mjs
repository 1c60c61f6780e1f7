// The baseline: a Socket.IO server that only sends each message back.
import { createServer } from "node:http";
import { Server } from "socket.io";

const server = createServer();
new Server(server).on("connection", (socket) => {
  socket.on("say", (message) => socket.emit("said", message));
});
server.listen(0, "127.0.0.1", () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`http://127.0.0.1:${port}/`);
});
