"use client";

import { GAMES, readSetup, readTranscript, replay } from "@lastmove/engine";
import { type ReactElement, useEffectEvent, useLayoutEffect, useState } from "react";
import { Announcer } from "@/boards/Announcer";
import { Board } from "@/boards/Board";
import { ALL_BOARDS } from "@/boards/families";
import { lineAt } from "@/boards/line";
import { MoveList } from "@/boards/MoveList";
import { seatAt } from "@/boards/props";
import { Preview } from "@/setup/Preview";
import { SetupFields } from "@/setup/SetupFields";
import { type Draft, useDraft } from "@/setup/useDraft";
import { setupLink } from "@/site/links";
import { LONGEST_ADDRESS, useAddress } from "@/site/useAddress";
import { Workbench } from "@/site/Workbench";
import { Button, ButtonLink } from "@/ui/Button";
import { GameSelect } from "@/ui/GameSelect";
import { Notice } from "@/ui/Notice";
import { Actions, Aside, Panel } from "@/ui/Panel";
import { TextField } from "@/ui/TextField";
import { type Address, analysisLink, readAddress, USUAL_VIEWS } from "./address";
import { FindingsPanel } from "./FindingsPanel";
import { OpenFile } from "./OpenFile";
import { useFindings } from "./useFindings";
import { useLines } from "./useLines";

const SIDES = ["Circle", "Diamond"] as const;
const ENDINGS = { win: "wins", loss: "has lost", draw: "draws" } as const;

export function Analysis(): ReactElement {
  const draft = useDraft(GAMES[0]?.example ?? "");
  const start = draft.position;
  const lines = useLines(start);
  const { steps, ply } = lines;
  const { earlier, position } = lineAt(start, steps, ply);
  const [views, setViews] = useState(USUAL_VIEWS);
  const [isEditing, setEditing] = useState(false);
  const [isOpen, setOpen] = useState(false);
  const [badMove, setBadMove] = useState<string>();
  const findings = useFindings(position, isOpen && draft.problem === undefined ? views : []);
  const editor: Draft = {
    ...draft,
    position,
    line: ply === 0 ? draft.line : position.line,
    // Editing starts from the position that is shown, and only an edit gives up the moves.
    edit: (change) => draft.edit({ ...(ply > 0 && position.line), ...change }),
  };

  function open({ setup, moves = [], ply: shown }: Address): void {
    draft.type(setup);
    const read = readSetup(setup);
    const played = read.ok ? replay(read.value, moves) : undefined;
    setBadMove(
      played?.ok === false
        ? `The moves stop early, at one that cannot be played. ${played.error.message}`
        : undefined,
    );
    if (read.ok) lines.follow(moves, shown, read.value.setup);
  }

  const openAddress = useEffectEvent(() => {
    const address = readAddress(location.search);
    if (address !== undefined) open(address);
    setViews(address?.views ?? USUAL_VIEWS);
    setOpen(true);
  });
  useLayoutEffect(() => openAddress(), []);

  const link = analysisLink({
    setup: start.setup,
    moves: steps.map(({ move }) => move),
    ply,
    views,
  });
  useAddress(isOpen && draft.problem === undefined ? link : undefined);

  const side = SIDES[seatAt(0, ply)];
  const headline = position.ending
    ? `No move left: ${side} ${ENDINGS[position.ending]}`
    : `${side} to move`;

  return (
    <Workbench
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
            caption={{ headline }}
            onMove={position.ending || !position.board.ok ? undefined : lines.play}
            markOf={findings.markOf}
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
      <Notice>{draft.problem ?? badMove}</Notice>
      <Actions>
        <Button
          tone={isEditing ? "primary" : "plain"}
          aria-expanded={isEditing}
          onClick={() => setEditing(!isEditing)}
        >
          {isEditing ? "Done editing" : "Edit position"}
        </Button>
        {position.unplayable === undefined && (
          <ButtonLink href={setupLink(position)}>Play this position</ButtonLink>
        )}
      </Actions>
      {isEditing && (
        <Panel>
          <GameSelect
            game={start.game}
            onChange={(game) => game && open({ setup: game.example })}
          />
          <SetupFields draft={editor} />
          <OpenFile
            onOpen={(text) => {
              open(readTranscript(text));
              setEditing(false);
            }}
          />
        </Panel>
      )}
      {steps.length > 0 && <MoveList steps={steps} first={0} ply={ply} onGo={lines.go} compact />}
      {draft.problem === undefined && (
        <FindingsPanel position={position} findings={findings} views={views} onViews={setViews} />
      )}
      {lines.others.length > 0 && (
        <Panel title="Other lines">
          {lines.others.map((moves) => (
            <Button key={moves.join(" ")} onClick={() => lines.follow(moves)}>
              {moves.join(", ")}
            </Button>
          ))}
        </Panel>
      )}
      <Aside>
        {link.length > LONGEST_ADDRESS
          ? "This is too long to keep in the page's address."
          : "The page's address holds the setup, the moves and what is shown: share it."}
      </Aside>
      <Announcer turn={ply} words={ply > 0 ? `${steps[ply - 1]?.words}. ${headline}.` : ""} />
    </Workbench>
  );
}
