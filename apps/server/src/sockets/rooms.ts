import type { Socket } from "socket.io";

/** A socket that follows more matches than this stops hearing of the earliest. */
const MOST_ROOMS = 1_000;

export function matchRoom(id: string): string {
  return `match:${id}`;
}

export function enter(socket: Socket, room: string): void {
  socket.join(room);
  const [, earliest] = socket.rooms;
  if (socket.rooms.size > MOST_ROOMS && earliest !== undefined) socket.leave(earliest);
}
