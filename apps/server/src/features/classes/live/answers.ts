import type { Outcome } from "@lastmove/engine";
import type { OwnQuestion, Question } from "@lastmove/protocol";
import type { Database } from "../../../platform/database/database";
import type { Classroom } from "../common/access";
import type { AnswerRow, ClassRow } from "../common/tables";

/** A question with what only the server may know of it. */
export interface StoredQuestion extends Pick<Question, "id" | "setup" | "stage"> {
  readonly truth: Outcome;
  readonly key?: string | undefined;
  readonly askedAt?: number;
}

export function questionOf({ question }: ClassRow): StoredQuestion | undefined {
  return question === null ? undefined : JSON.parse(question);
}

function shown({ id, setup, stage, truth }: StoredQuestion): Omit<Question, "answered"> {
  return { id, setup, stage, ...(stage === "truth" && { truth }) };
}

function marked({ move, is_right: isRight }: AnswerRow): {
  move: string | null;
  isRight?: boolean;
} {
  return { move, ...(isRight !== null && { isRight: isRight === 1 }) };
}

/** The answers to a class's question, and what each member may see of them. They are kept until the next is asked. */
export class AnswerStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  ofClass(classId: string): Promise<AnswerRow[]> {
    return this.#db
      .selectFrom("class_answers")
      .selectAll()
      .where("class_id", "=", classId)
      .orderBy("pupil")
      .execute();
  }

  async put(answer: AnswerRow): Promise<void> {
    await this.#db
      .insertInto("class_answers")
      .values(answer)
      .onConflict((conflict) => conflict.columns(["class_id", "pupil"]).doUpdateSet(answer))
      .execute();
  }

  async clear(classId: string): Promise<void> {
    await this.#db.deleteFrom("class_answers").where("class_id", "=", classId).execute();
  }

  /** The teacher's page is projected, so it too is sent no tally until one is asked for. */
  async forTeacher(row: ClassRow): Promise<Question | null> {
    const question = questionOf(row);
    if (question === undefined) return null;
    const answers = await this.ofClass(row.id);
    const tally = [...new Map(answers.map((answer) => [answer.move, marked(answer)])).values()]
      .map((answer) => ({
        ...answer,
        count: answers.filter(({ move }) => move === answer.move).length,
      }))
      .sort((one, other) => other.count - one.count);
    return {
      ...shown(question),
      answered: answers.length,
      ...(question.stage !== "open" && { tally }),
    };
  }

  async forPupil({ row, me }: Classroom): Promise<OwnQuestion | null> {
    const question = questionOf(row);
    if (question === undefined) return null;
    const answer = await this.#db
      .selectFrom("class_answers")
      .selectAll()
      .where("class_id", "=", row.id)
      .where("pupil", "=", me.number)
      .executeTakeFirst();
    return { ...shown(question), ...(answer && { answer: marked(answer) }) };
  }
}
