/** News between nodes. Any of it may be lost, so whatever matters can also be found in the database. */
export interface Bus {
  topic<Message>(name: string): Topic<Message>;
  /** How many connections this node has made to the bus. On one connection, news arrives in order and without gaps. */
  readonly connections: number;
}

export interface Topic<Message> {
  /** To the other nodes, and not to this one. */
  publish(message: Message): void;
  /** Gives the way to unsubscribe. What is published before `onActive` is called may not arrive. */
  subscribe(listener: (message: Message) => void, onActive?: () => void): () => void;
}

const NO_TOPIC = { publish() {}, subscribe: () => () => {} };

/** For a node that is alone, or has no Redis. */
export const NO_BUS: Bus = { topic: () => NO_TOPIC, connections: 0 };
