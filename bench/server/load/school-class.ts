import type { AssignmentSummary, CardSignIn, Homework, PupilReport } from "@lastmove/protocol";
import { type Moved, Visitor } from "../contenders/visitor";
import { moveLeaving } from "../game";
import type { Clients } from "../process/clients";
import { cycle, inLanes, inTime } from "../waiting";
import { botMoves } from "./bots";

/** Whoever starts wins by leaving 4, and then taking the rest. */
const SETUP = "subtraction 5 take=1-3";
/** The first player throws the win away, so that the class has a mistake to discuss. */
const HEAPS_LEFT_IN_PAIRS = [3, 2, 1, 0];
const LANES = 20;
export const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

interface Pupil {
  readonly visitor: Visitor;
  nextBotMove(): Promise<Moved>;
}

/** A class of pupils with cards, who do all their work by the public protocol. */
export class SchoolClass {
  readonly #clients: Clients;
  readonly #token: string;
  readonly #teacher: Visitor;
  readonly #id: string;
  readonly #pupils: readonly Pupil[];
  #weeks = 0;

  private constructor(
    clients: Clients,
    token: string,
    teacher: Visitor,
    id: string,
    pupils: readonly Pupil[],
  ) {
    this.#clients = clients;
    this.#token = token;
    this.#teacher = teacher;
    this.#id = id;
    this.#pupils = pupils;
  }

  /** `size` must be even, so that everyone has a partner. */
  static async enrol(clients: Clients, size: number): Promise<SchoolClass> {
    const token = await Visitor.newToken(clients);
    const teacher = await Visitor.connect(clients, token);
    const { id } = await teacher.send("class:open", { timeZone: "Europe/London" });
    const names = Array.from({ length: size }, (_, nth) => `Pupil ${nth + 1}`);
    const { pupils: cards } = await teacher.send("class:enrol", { id, names });
    const pupils = await inLanes(size, LANES, async (nth) => {
      const request = { method: "POST", body: { card: cycle(cards, nth).card } } as const;
      const signedIn = await clients.request<CardSignIn>("/api/cards", request);
      const visitor = await Visitor.connect(clients, signedIn.token);
      await visitor.send("class:view", { id });
      return { visitor, nextBotMove: botMoves(visitor) };
    });
    return new SchoolClass(clients, token, teacher, id, pupils);
  }

  async playWeek(): Promise<void> {
    await this.#playInPairs();
    await this.#answerQuestion();
    await this.#doHomework();
    this.#weeks++;
    // A download waits until every move has been assessed.
    await this.read("results.csv");
  }

  /** The teacher's view, as it is sent. */
  async view(): Promise<string> {
    return JSON.stringify(await this.#teacher.send("class:view", { id: this.#id }));
  }

  /** One of the class's routes, as its teacher. */
  read(route: string): Promise<string> {
    return this.#clients.text(`/api/classes/${this.#id}/${route}`, { token: this.#token });
  }

  /** Fails the run unless the server has recorded the work, each week under a date of its own. */
  async checkRecords(): Promise<void> {
    const { assignments }: Homework<AssignmentSummary> = JSON.parse(await this.read("homework"));
    const { ideas }: PupilReport = JSON.parse(await this.read("pupils/1"));
    const isAllDone = assignments.every(({ done }) => done === this.#pupils.length);
    if (!isAllDone || ideas.pairing?.weeks.length !== this.#weeks)
      throw new Error(`The server has not recorded ${this.#weeks} weeks of work.`);
  }

  async #eachPupil(job: (pupil: Pupil, nth: number) => Promise<unknown>): Promise<void> {
    await inLanes(this.#pupils.length, LANES, (nth) => job(cycle(this.#pupils, nth), nth));
  }

  async #playInPairs(): Promise<void> {
    const id = this.#id;
    const start = { id, after: this.#weeks, mode: "pairs" } as const;
    await this.#teacher.send("class:start", { ...start, setups: [SETUP] });
    const seated = new Map<string, Visitor[]>();
    await this.#eachPupil(async ({ visitor }) => {
      const { view } = await visitor.send("class:view", { id });
      const match = (view.role === "pupil" && view.match) || "";
      const { seat } = await visitor.send("match:watch", { id: match });
      seated.set(match, Object.assign(seated.get(match) ?? [], { [seat ?? 0]: visitor }));
    });
    await Promise.all(
      [...seated].map(async ([match, seats]) => {
        for (const [ply, heap] of HEAPS_LEFT_IN_PAIRS.entries()) {
          const move = { id: match, version: 2 + ply, move: moveLeaving(heap) };
          await cycle(seats, ply).send("match:move", move);
        }
      }),
    );
  }

  async #answerQuestion(): Promise<void> {
    const id = this.#id;
    const { question } = await this.#teacher.send("class:ask", { id, setup: SETUP });
    await this.#eachPupil(({ visitor }, nth) =>
      visitor.send("class:answer", { id, question, move: moveLeaving(cycle([4, 3, 2], nth)) }),
    );
    for (const stage of ["tally", "truth", "closed"] as const)
      await this.#teacher.send("class:reveal", { id, question, stage });
  }

  async #doHomework(): Promise<void> {
    const id = this.#id;
    const { view } = await this.#teacher.send("class:view", { id });
    const homework = { id, title: "Take away", setups: [SETUP], due: view.now + WEEK_MS };
    const { assignment } = await this.#teacher.send("class:assign", homework);
    await this.#eachPupil(async ({ visitor, nextBotMove }) => {
      const task = { id, assignment, index: 0, first: "me" } as const;
      const { match } = await visitor.send("class:attempt", task);
      const { version } = (await visitor.send("match:watch", { id: match })).match;
      const [answer] = await Promise.all([
        inTime("the bot's answer", nextBotMove()),
        visitor.send("match:move", { id: match, version, move: moveLeaving(4) }),
      ]);
      const last = { id: match, version: answer.version, move: moveLeaving(0) };
      await visitor.send("match:move", last);
    });
  }
}
