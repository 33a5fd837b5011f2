import type { PartsView } from "@lastmove/engine";
import { type ReactElement, useContext, useEffect, useRef, useState } from "react";
import { capitalised } from "@/ui/capitalised";
import { cssVariables } from "@/ui/cssVariables";
import { indexed } from "@/ui/lists";
import { AspectContext } from "../common/aspect";
import { Hotspot, type Mark, MarkBadge, MoveHotspot, useControls } from "../common/controls";
import { type BoardProps, turnsOf } from "../common/props";
import { DrawingContext } from "../common/ViewBoard";
import { type Card, movesWithoutCards, rowsOf } from "./cards";
import { breadthOf, wrapRows } from "./layout";
import styles from "./row.module.css";

const BEST_FIRST: readonly (Mark | undefined)[] = ["win", "draw", undefined, "loss"];
/** The shares of the board's height that the moves in words and the trays take. */
const SHARES = { offers: 0.34, trays: 0.15 };
const MOST_IN_VIEW = 4;

interface Spot {
  readonly view: PartsView;
  readonly part: number;
  readonly at: number;
}

/** Rows as cards. A card with one move makes it, and one with several offers them in words below. */
export function RowCards(props: BoardProps<PartsView>): ReactElement {
  const { view } = props;
  const controls = useControls();
  const { isPicture } = useContext(DrawingContext);
  const aspect = useContext(AspectContext);
  const offers = useRef<HTMLDivElement>(null);
  const [opened, setOpened] = useState<Spot>();
  const [pointed, setPointed] = useState<number>();
  const last = turnsOf(props).at(-1);
  const rows = rowsOf(view, last?.before);
  const cards = rows.flat();
  const chosen = controls && opened?.view === view ? rows[opened.part]?.[opened.at] : undefined;
  const withoutCards = movesWithoutCards(view);
  const offered = controls ? [...(chosen?.choices ?? []), ...withoutCards] : [];
  // Their room is kept from the start of the turn, so that no card moves when one is chosen.
  const hasOffers =
    !isPicture && (withoutCards.length > 0 || cards.some(({ choices }) => choices.length > 1));
  const height = 1 - (hasOffers ? SHARES.offers : 0) - (view.scores ? SHARES.trays : 0);
  const breadth = Math.max(2, ...cards.map(({ label }) => breadthOf(label)));
  const lengths = rows.map(({ length }) => length);

  // The keyboard goes straight to the moves, which may lie many lines below the card.
  useEffect(() => {
    if (opened && document.activeElement?.matches(":focus-visible"))
      offers.current?.querySelector("button")?.focus();
  }, [opened]);

  /** Equal cards can make the same move, and then it is shown on the one that is pointed at. */
  function isPreviewed({ choices, place = -1 }: Card): boolean {
    const ways = choices.find(({ move }) => move === controls?.previewed)?.ways;
    const way = ways?.find((one) => one.includes(chosen?.place ?? pointed ?? -1)) ?? ways?.[0];
    return ways !== undefined && (way?.includes(place) ?? true);
  }

  function hotspotOf(card: Card, spot: Spot): ReactElement | undefined {
    const { label, place = 0, choices } = card;
    if (controls === undefined || choices.length < 2)
      return <MoveHotspot move={choices[0]?.move} />;
    const marks = choices.map(({ move }) => controls.markOf(move));
    return (
      <Hotspot
        label={`${rows.length > 1 ? `Row ${spot.part + 1}, card` : "Card"} ${place + 1}: ${label}, with ${choices.length} moves`}
        pressed={card === chosen}
        onPress={() => {
          setOpened(card === chosen ? undefined : spot);
          controls.preview(undefined);
        }}
      >
        <MarkBadge mark={BEST_FIRST.find((mark) => marks.includes(mark))} />
      </Hotspot>
    );
  }

  return (
    <>
      <div
        className={styles.rows}
        style={cssVariables({
          ...wrapRows(lengths, breadth, aspect / height),
          rows: rows.length,
          widest: breadth,
        })}
      >
        {indexed(rows).map(({ item: row, at: part }) => (
          <div key={part}>
            {row.length === 0 && (
              <em
                aria-hidden="true"
                data-seat={last?.before.parts[part]?.cards?.length ? last.seat : undefined}
              >
                Empty row
              </em>
            )}
            {indexed(row).map(({ item: card, at }) => (
              <span
                key={`${at} ${card.label} ${card.place}`}
                className={styles.card}
                style={cssVariables({ breadth: breadthOf(card.label) })}
                data-card={`${part} ${card.place}`}
                data-seat={card.isChanged || card.place === undefined ? last?.seat : undefined}
                data-taken={card.place === undefined || undefined}
                data-changed={card.isChanged || undefined}
                data-playable={card.choices.length > 0 || undefined}
                data-chosen={card === chosen || undefined}
                data-previewed={isPreviewed(card) || undefined}
                onPointerEnter={() => setPointed(card.place)}
                onFocusCapture={() => setPointed(card.place)}
                onClickCapture={() => card.choices.length < 2 && setOpened(undefined)}
              >
                {/* A nested row may break after a comma. */}
                <b aria-hidden="true">{card.label.replace(/,(?!\))/g, ",\u200b")}</b>
                {hotspotOf(card, { view, part, at })}
              </span>
            ))}
          </div>
        ))}
      </div>
      {hasOffers && (
        <div ref={offers} key={chosen?.place} className={styles.offers}>
          {offered.length > MOST_IN_VIEW && (
            <p aria-hidden="true">{`${offered.length} moves; scroll for more`}</p>
          )}
          {offered.map(({ move, words }) => (
            <span key={move} data-previewed={move === controls?.previewed || undefined}>
              <b aria-hidden="true">{capitalised(words)}</b>
              <MoveHotspot move={move} />
            </span>
          ))}
          {controls && offered.length === 0 && (
            <p aria-hidden="true">A card's moves appear here.</p>
          )}
        </div>
      )}
    </>
  );
}
