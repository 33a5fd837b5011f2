import { ideaOf } from "@lastmove/course/ideas";
import { fail, ok, readSetup, unwrap } from "@lastmove/engine";
import type { Answer, Payload } from "@lastmove/protocol";
import type { Handlers } from "../../../kernel";
import { newId } from "../../../platform/database/ids";
import type { Classroom } from "../common/access";
import { ActivityStore, titleFor } from "../common/activities";
import { weekOf, zoneOf } from "../common/calendar";
import { IdeaStore } from "../common/ideas";
import { MemberStore } from "../common/members";
import type { ClassParts } from "../common/parts";
import { ScoreStore } from "../common/scores";
import { ClassStore } from "../common/store";
import type { ClassRow } from "../common/tables";
import { AnswerStore, questionOf, type StoredQuestion } from "./answers";
import type { Rounds } from "./rounds";

const ASKED_MEANWHILE = fail(
  "stale",
  "Another question has been put up, or taken down, meanwhile.",
);
const TAKEN_DOWN = fail("stale", "That question has been taken down.");

/** Whether each move wins. One that the solver cannot settle is left out. */
type Marks = ReadonlyMap<string | null, boolean>;

/** Ask the room. A question goes only forwards, from open to the tally to the truth, so a repeat changes nothing. */
export function questionCommands(deps: ClassParts, rounds: Rounds): Handlers {
  const { db, time, access, news, setups } = deps;
  const answers = new AnswerStore(db);

  /** The answer to `class:ask` if it is to put up nothing new. */
  function withoutNewQuestion(
    row: ClassRow,
    { key, after }: Payload<"class:ask">,
  ): Answer<{ question: string }> | undefined {
    const standing = questionOf(row);
    if (key !== undefined && standing?.key === key) return ok({ question: standing.id });
    return after === undefined || after === (standing?.id ?? null) ? undefined : ASKED_MEANWHILE;
  }

  async function ask(
    request: Payload<"class:ask">,
    playerId: string,
  ): Promise<Answer<{ question: string }>> {
    const { id, setup, key } = request;
    const room = await access.read(id, playerId, "teacher");
    const early = room.ok ? withoutNewQuestion(room.value.row, request) : room;
    if (early !== undefined) return early;
    const checked = await setups.check(id, setup);
    if (!checked.ok) return checked;
    const truth = await setups.judge(id, checked.value);
    if (truth === "unknown")
      return fail(
        "too-large",
        "The solver cannot settle that position, so it could not mark the answers.",
      );
    const question: StoredQuestion = {
      id: newId(),
      setup: checked.value,
      stage: "open",
      truth,
      key,
      askedAt: time.now(),
    };
    return access.change(id, playerId, "teacher", async ({ row }) => {
      const late = withoutNewQuestion(row, request);
      if (late !== undefined) return late;
      const change = { question: JSON.stringify(question) };
      await db.transaction().execute(async (transaction) => {
        await new AnswerStore(transaction).clear(id);
        await new ClassStore(transaction).update(id, change);
      });
      await rounds.save(row, change);
      return ok({ question: question.id });
    });
  }

  async function answer(
    { row, me }: Classroom,
    { question: questionId, move }: Payload<"class:answer">,
  ): Promise<Answer<object>> {
    const question = questionOf(row);
    if (question?.id !== questionId) return TAKEN_DOWN;
    if (question.stage !== "open")
      return fail("stale", "The answers have been shown, so it is too late to send one.");
    const position = unwrap(readSetup(question.setup));
    const step = move === null ? undefined : position.play(move);
    if (step?.ok === false) return step;
    await answers.put({
      class_id: row.id,
      pupil: me.number,
      move: step ? position.asListed(step.value.move) : null,
      is_right: null,
    });
    news.send(row.id, [me]);
    news.standingsChanged(row.id);
    return ok({});
  }

  async function mark(classId: string, { setup, truth }: StoredQuestion): Promise<Marks> {
    const position = unwrap(readSetup(setup));
    const marks = new Map<string | null, boolean>([[null, truth !== "win"]]);
    for (const { move } of await answers.ofClass(classId)) {
      if (move === null || marks.has(move)) continue;
      // If another question has replaced this one, its answers need not be moves here.
      const step = position.play(move);
      const next =
        truth === "win" && step.ok ? await setups.judge(classId, step.value.position.setup) : "win";
      if (next !== "unknown") marks.set(move, next === "loss");
    }
    return marks;
  }

  /** Only now does the question count towards anyone's progress. */
  async function showTruth(row: ClassRow, question: StoredQuestion, marks: Marks): Promise<void> {
    const [idea, at] = [ideaOf(unwrap(readSetup(question.setup))), time.now()];
    await db.transaction().execute(async (transaction) => {
      const store = new AnswerStore(transaction);
      await new ActivityStore(transaction).add({
        id: question.id,
        class_id: row.id,
        kind: "question",
        title: titleFor(question.setup),
        at,
      });
      for (const given of await store.ofClass(row.id)) {
        const isRight = marks.get(given.move);
        const pupil = await new MemberStore(transaction).pupil(row.id, given.pupil);
        if (isRight === undefined || !pupil.ok) continue;
        await store.put({ ...given, is_right: isRight ? 1 : 0 });
        await new ScoreStore(transaction).add(
          { ...given, activity_id: question.id },
          { played: 1, won: Number(isRight) },
        );
        await new IdeaStore(transaction).add(pupil.value, idea, [isRight], weekOf(at, zoneOf(row)));
      }
      await new ClassStore(transaction).update(row.id, {
        question: JSON.stringify({ ...question, stage: "truth" }),
      });
    });
    await news.save(row.id);
  }

  /** Answers are closed before they are marked, since marking is a search and runs outside the lock. */
  async function reveal(
    { id, question: questionId, stage }: Payload<"class:reveal">,
    playerId: string,
  ): Promise<Answer<object>> {
    const closed = await access.change<StoredQuestion | undefined>(
      id,
      playerId,
      "teacher",
      async ({ row }) => {
        const question = questionOf(row);
        if (question?.id !== questionId) return stage === "closed" ? ok(undefined) : TAKEN_DOWN;
        if (stage === "closed") await rounds.save(row, { question: null });
        else if (question.stage === "open")
          await news.save(id, { question: JSON.stringify({ ...question, stage: "tally" }) });
        return ok(question);
      },
    );
    if (!closed.ok) return closed;
    if (stage !== "truth" || closed.value === undefined) return ok({});
    const marks = await mark(id, closed.value);
    return access.change(id, playerId, "teacher", async ({ row }) => {
      const question = questionOf(row);
      if (question?.id !== questionId) return TAKEN_DOWN;
      if (question.stage !== "truth") await showTruth(row, question, marks);
      return ok({});
    });
  }

  return {
    "class:ask": {
      limit: "creations",
      asPlayer: (payload, { playerId }) =>
        setups.inTurn(playerId, [payload.setup], () => ask(payload, playerId)),
    },
    "class:answer": {
      limit: "commands",
      asPlayer: (payload, { playerId }) =>
        access.change(payload.id, playerId, "pupil", (room) => answer(room, payload)),
    },
    "class:reveal": {
      limit: "commands",
      asPlayer: (payload, { playerId }) => reveal(payload, playerId),
    },
  };
}
