"use client";

import { GAMES, readSetup, readTranscript, replay } from "@lastmove/engine";
import { type ReactElement, useState } from "react";
import { Announcer } from "@/boards/Announcer";
import { Board } from "@/boards/Board";
import { ALL_BOARDS } from "@/boards/families";
import { positionsAt, stepsFrom } from "@/boards/steps";
import { type Address, analysisLink, DEFAULT_VIEWS, readAddress } from "@/data/analysis-address";
import { setupLink } from "@/data/links";
import { BoardLayout } from "@/ui/BoardLayout";
import { Button, ButtonLink } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { Actions, Aside, Panel } from "@/ui/Panel";
import { TextField } from "@/ui/TextField";
import { useReadAddress } from "@/ui/useReadAddress";
import { LONGEST_ADDRESS, useWriteAddress } from "@/ui/useWriteAddress";
import { MoveList } from "@/widgets/move-list/MoveList";
import { ChooseGame } from "@/widgets/setup/ChooseGame";
import { PartRules } from "@/widgets/setup/PartRules";
import { Preview } from "@/widgets/setup/Preview";
import { useDealer } from "@/widgets/setup/useDealer";
import { type Draft, useDraft } from "@/widgets/setup/useDraft";
import { captionAt } from "./caption";
import { OpenFile } from "./OpenFile";
import { useVariations } from "./useVariations";
import { useVerdicts } from "./useVerdicts";
import { VerdictPanel } from "./VerdictPanel";

const DEFAULT_ADDRESS: Address = { setup: GAMES[0]?.example ?? "", others: [] };

export function Analysis(): ReactElement {
  const draft = useDraft(DEFAULT_ADDRESS.setup);
  const start = draft.position;
  const variations = useVariations(start);
  const { steps, ply } = variations;
  const { earlier, position } = positionsAt(start, steps, ply);
  const [views, setViews] = useState(DEFAULT_VIEWS);
  const [isEditing, setEditing] = useState(false);
  const [isOpen, setOpen] = useState(false);
  /** Why the moves that were opened stop early, and where. It is shown until the moves change. */
  const [badMove, setBadMove] = useState<{ message: string; setup: string; moves: string }>();
  const verdicts = useVerdicts(position, isOpen && draft.problem === undefined ? views : []);
  const dealer = useDealer((setup) => open({ setup }));
  const played = steps.map(({ move }) => move);
  const isCutShort = badMove?.setup === start.setup && badMove.moves === played.join(" ");
  // An invalid edit exists only in the draft.
  const editsStart = ply === 0 || draft.problem !== undefined;
  const editor: Draft = {
    ...draft,
    position,
    line: editsStart ? draft.line : position.line,
    // Editing starts from the position that is shown, and only an edit discards the moves.
    edit: (change) => draft.edit({ ...(!editsStart && position.line), ...change }),
  };

  function open({ setup, moves = [], ply: shown, others }: Address): void {
    draft.type(setup);
    const read = readSetup(setup);
    if (!read.ok) return;
    const replayed = replay(read.value, moves);
    setBadMove(
      replayed.ok
        ? undefined
        : {
            message: `The moves stop early, at one that cannot be played. ${replayed.error.message}`,
            setup: read.value.setup,
            moves: stepsFrom(read.value, moves)
              .map(({ move }) => move)
              .join(" "),
          },
    );
    if (others === undefined) variations.follow(moves, shown, read.value.setup);
    else variations.restore(read.value, moves, shown, others);
  }

  useReadAddress((query) => {
    const address = readAddress(query) ?? DEFAULT_ADDRESS;
    open(address);
    setViews(address.views ?? DEFAULT_VIEWS);
    setEditing(false);
    setOpen(true);
  });

  const mainVariation: Address = { setup: start.setup, moves: played, ply, views };
  const wholeLink = analysisLink({ ...mainVariation, others: variations.others });
  const link = wholeLink.length > LONGEST_ADDRESS ? analysisLink(mainVariation) : wholeLink;
  useWriteAddress(isOpen && draft.problem === undefined ? link : undefined);

  const { headline, detail } = captionAt(position, ply);

  return (
    <BoardLayout
      title={`${start.game.title} analysis`}
      rule={start.rule}
      isExample={!isOpen}
      board={
        isEditing ? (
          <Preview draft={editor} />
        ) : (
          <Board
            boards={ALL_BOARDS}
            key={start.setup}
            earlier={earlier}
            position={position}
            first={0}
            caption={{ headline, detail }}
            onMove={position.ending || !position.board.ok ? undefined : variations.play}
            markOf={verdicts.markOf}
          />
        )
      }
    >
      <TextField
        label="Setup"
        value={draft.text}
        onChange={(setup) => open({ setup })}
        onPaste={(event) => {
          const pasted = event.clipboardData.getData("text");
          if (!pasted.trim().includes("\n")) return;
          event.preventDefault();
          open(readTranscript(pasted));
        }}
      />
      <Notice>{draft.problem ?? (isCutShort && badMove.message)}</Notice>
      {/* Play ends at 0 all the time, so only a start there needs the warning. */}
      {ply === 0 && start.caveat && (start.ending || !isEditing) && <Aside>{start.caveat}</Aside>}
      <Actions>
        <Button
          tone={isEditing ? "primary" : "plain"}
          aria-expanded={isEditing}
          onClick={() => setEditing(!isEditing)}
        >
          {isEditing ? "Done editing" : "Edit position"}
        </Button>
        {position.unplayable === undefined && draft.problem === undefined && (
          <ButtonLink href={setupLink(position)}>Play this position</ButtonLink>
        )}
      </Actions>
      {isEditing && (
        <Panel>
          <ChooseGame draft={editor} dealer={dealer} onSetup={(setup) => open({ setup })} />
          <PartRules position={position} />
          <OpenFile
            onOpen={(text) => {
              open(readTranscript(text));
              setEditing(false);
            }}
          />
        </Panel>
      )}
      {steps.length > 0 && (
        <MoveList steps={steps} first={0} ply={ply} onGo={variations.go} compact />
      )}
      {draft.problem === undefined && (
        <VerdictPanel position={position} verdicts={verdicts} views={views} onViews={setViews} />
      )}
      {variations.others.length > 0 && (
        <Panel title="Other lines">
          {variations.others.map((moves) => (
            <Button key={moves.join(" ")} onClick={() => variations.follow(moves)}>
              {moves.join(", ")}
            </Button>
          ))}
        </Panel>
      )}
      <Aside>
        {link.length > LONGEST_ADDRESS
          ? "This is too long to keep in the page's address."
          : link === wholeLink
            ? "The page's address holds the setup, the lines and what is shown: share it."
            : "The page's address holds this line, but has no room for the others."}
      </Aside>
      <Announcer
        turn={ply}
        words={ply > 0 ? `${steps[ply - 1]?.words}. ${headline}. ${detail ?? ""}`.trim() : ""}
      />
    </BoardLayout>
  );
}
