// A Nostr relay on loopback. It passes messages on, and stores none.

import { once } from "node:events";
import { EventRepository } from "@nostr-relay/common";
import { NostrRelay } from "@nostr-relay/core";
import { WebSocketServer } from "ws";

class NoStore extends EventRepository {
  isSearchSupported = () => false;
  upsert = () => ({ isDuplicate: false });
  find = () => [];
  destroy = async () => {};
}

export async function startRelay(port = 0, { refuses = false } = {}) {
  const relay = new NostrRelay(new NoStore());
  const server = new WebSocketServer({ host: "127.0.0.1", port });
  server.on("connection", (socket) => {
    relay.handleConnection(socket);
    socket.on("message", async (data) => {
      try {
        const message = JSON.parse(data);
        if (refuses && message[0] === "EVENT")
          socket.send(JSON.stringify(["OK", message[1].id, false, "blocked: members only"]));
        else await relay.handleMessage(socket, message);
      } catch (error) {
        socket.send(JSON.stringify(["NOTICE", error.message]));
      }
    });
    socket.on("close", () => relay.handleDisconnect(socket));
  });
  await once(server, "listening");
  const cut = () => server.clients.forEach((socket) => socket.terminate());
  return {
    url: `ws://127.0.0.1:${server.address().port}`,
    clients: server.clients,
    cut,
    close: () => {
      server.close();
      cut();
      relay.destroy();
    },
  };
}
