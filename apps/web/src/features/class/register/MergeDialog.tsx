import { fail } from "@lastmove/engine";
import type { Ack, PupilStanding, TeacherView } from "@lastmove/protocol";
import { type ReactElement, useState } from "react";
import { send } from "@/data/connection/socket";
import { ConfirmDialog } from "@/ui/ConfirmDialog";
import { GameSelect } from "@/ui/GameSelect";
import { Aside } from "@/ui/Panel";
import { useTask } from "@/ui/useTask";

const NOBODY = { name: "", title: "Choose a pupil" };

interface Props {
  readonly view: TeacherView;
  refresh(): Promise<unknown>;
  onClose(): void;
}

/** For a pupil who has joined twice, as "Ada" and "Ada 2". */
export function MergeDialog({ view: { id, pupils }, refresh, onClose }: Props): ReactElement {
  const [chosen, setChosen] = useState({ from: "", into: "" });
  const task = useTask(chosen.from, chosen.into);
  const options = [
    NOBODY,
    ...pupils.map(({ number, name }) => ({ name: `${number}`, title: name })),
  ];
  const [from, into] = [chosen.from, chosen.into].map((one) =>
    pupils.find(({ number }) => `${number}` === one),
  );

  async function merge(): Promise<Ack<object>> {
    if (!from || !into || from === into) return fail("invalid", "Choose two different pupils.");
    const ack = await send("class:merge", { id, from: from.number, into: into.number });
    if (ack.ok) await refresh().then(onClose);
    return ack;
  }

  return (
    <ConfirmDialog
      title="Merge two pupils"
      cancelLabel="Keep both"
      confirmLabel="Merge for good"
      task={task}
      onClose={onClose}
      onConfirm={() => task.run(merge)}
    >
      <GameSelect
        label="The extra name"
        games={options}
        name={chosen.from}
        onChange={({ name }) => setChosen({ ...chosen, from: name })}
      />
      <GameSelect
        label="The name to keep"
        games={options}
        name={chosen.into}
        onChange={({ name }) => setChosen({ ...chosen, into: name })}
      />
      <div role="status">
        {from && into && from !== into ? (
          <WhatMergingDoes from={from} into={into} />
        ) : (
          <Aside>Use this when one pupil has joined twice, such as “Ada” and “Ada 2”.</Aside>
        )}
      </div>
    </ConfirmDialog>
  );
}

function WhatMergingDoes({ from, into }: Record<"from" | "into", PupilStanding>): ReactElement {
  const [extra, kept] = [<bdi key="extra">{from.name}</bdi>, <bdi key="kept">{into.name}</bdi>];
  return (
    <>
      <p>
        The results and homework of {extra} are added to those of {kept}, and {extra} leaves the
        list. This cannot be undone.
      </p>
      {into.hasCard && (
        <p>
          The card of {kept} still works.{" "}
          {from.hasCard && <b>The card of {extra} stops working.</b>}
        </p>
      )}
      {from.hasCard && !into.hasCard && (
        <p>
          The card of {extra} will sign in as {kept}.
        </p>
      )}
    </>
  );
}
