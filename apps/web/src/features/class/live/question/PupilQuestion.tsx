import { type Position, readSetup } from "@lastmove/engine";
import type { OwnQuestion } from "@lastmove/protocol";
import { type ReactElement, useMemo, useState } from "react";
import { Announcer } from "@/boards/Announcer";
import { Board, type Caption } from "@/boards/Board";
import { ALL_BOARDS } from "@/boards/families";
import { positionsAt, stepsFrom } from "@/boards/steps";
import { send } from "@/data/connection/socket";
import { useSolver } from "@/data/solver/useSolver";
import { BoardLayout } from "@/ui/BoardLayout";
import { Button } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Aside } from "@/ui/Panel";
import { useTask } from "@/ui/useTask";
import { useTitle } from "@/ui/useTitle";
import { bestMoveWords } from "@/widgets/reasons/Explanation";
import { answerInWords, NO_WINNING_MOVE } from "./answers";
import { Truth } from "./Truth";

const TITLE = "Which move wins?";

interface Props {
  readonly classId: string;
  readonly question: OwnQuestion;
  refresh(): Promise<unknown>;
}

export function PupilQuestion(props: Props): ReactElement {
  const { setup } = props.question;
  const read = useMemo(() => readSetup(setup), [setup]);
  useTitle(TITLE);
  return read.ok ? (
    <Answering {...props} start={read.value} />
  ) : (
    <Notice>{read.error.message}</Notice>
  );
}

function headlineOf({ stage, answer }: OwnQuestion): string {
  if (answer === undefined) return "You did not answer";
  if (stage !== "truth") return "Answer sent";
  return answer.isRight ? "You were right" : "Not this time";
}

/** The board shows the pupil's answer as a move made, until the truth, whose reason is about the start. */
function Answering({
  classId,
  question,
  refresh,
  start,
}: Props & { start: Position }): ReactElement {
  const { id, stage, answer, truth } = question;
  const task = useTask(stage);
  const [isChanging, setChanging] = useState(false);
  const [sending, setSending] = useState<{ move: string | null }>();
  const isChoosing = stage === "open" && !sending && (answer === undefined || isChanging);
  const shown = isChoosing ? undefined : (sending ?? answer);
  const steps = shown?.move && !truth ? stepsFrom(start, [shown.move]) : [];
  const words = shown && `${answerInWords(start, shown.move)}.`;

  async function sendAnswer(move: string | null): Promise<void> {
    setSending({ move });
    const isSent = await task.run(() =>
      send("class:answer", { id: classId, question: id, move }).finally(refresh),
    );
    setSending(undefined);
    if (isSent) setChanging(false);
  }

  function caption(): Caption & { headline: string } {
    if (sending) return { headline: "Sending…", detail: words };
    if (isChoosing)
      return {
        headline: "Your answer",
        action: <Button onClick={() => sendAnswer(null)}>{NO_WINNING_MOVE}</Button>,
      };
    return {
      headline: headlineOf(question),
      detail: truth && words ? `You said: ${words}` : words,
      action: stage === "open" && <Button onClick={() => setChanging(true)}>Change it</Button>,
    };
  }

  const now = caption();
  return (
    <BoardLayout
      title={TITLE}
      rule={start.rule}
      board={
        <Board
          boards={ALL_BOARDS}
          {...positionsAt(start, steps, steps.length)}
          first={0}
          caption={now}
          onMove={isChoosing ? (move) => void sendAnswer(move) : undefined}
        />
      }
    >
      <Notice>{task.error && `Your answer was not sent. ${task.error}`}</Notice>
      {isChoosing && answer && (
        <Aside>{`Until you choose another, your answer is: ${answerInWords(start, answer.move)}.`}</Aside>
      )}
      {stage === "open" && <Aside>Nobody is shown who gave which answer.</Aside>}
      {stage === "tally" && <Aside>Answers are closed. Look at your teacher's screen.</Aside>}
      {truth && answer?.move && !answer.isRight && <Reply start={start} move={answer.move} />}
      {truth && <Truth position={start} truth={truth} />}
      <Announcer turn={stage} words={`${now.headline}. ${words ?? TITLE}`} />
    </BoardLayout>
  );
}

/** How the other player would beat a move that does not win. */
function Reply({ start, move }: { start: Position; move: string }): ReactElement | null {
  const after = stepsFrom(start, [move])[0]?.position;
  const verdict = useSolver(after && { kind: "outline", setup: after.setup }).answer;
  const reply = after && verdict?.outcome === "win" ? bestMoveWords(after, verdict) : undefined;
  return reply ? <p>{`After your move, the other player can win: ${reply}.`}</p> : null;
}
