import type { NimSumReason } from "@lastmove/engine/reasons";
import type { ReactElement } from "react";
import { indices, placed, variables } from "@/ui/variables";
import { abridged, Figure } from "./Figure";
import styles from "./pictures.module.css";

const MOST_COLUMNS = 12;

export function NimSumPicture({ values, sum, fix, omitted, misere }: NimSumReason): ReactElement {
  const width = Math.max(...[...values, sum].map((value) => BigInt(value).toString(2).length));
  // Of very many columns, those from the first odd one matter.
  const top =
    width > MOST_COLUMNS && sum !== "0"
      ? Math.max(BigInt(sum).toString(2).length, MOST_COLUMNS)
      : width;
  const places = indices(Math.min(width, MOST_COLUMNS)).map((column) => top - 1 - column);
  const has = (value: string, place: number): boolean =>
    ((BigInt(value) >> BigInt(place)) & 1n) === 1n;

  function bits(value: string, becomes = value): ReactElement[] {
    return places.map((place) => (
      <span key={place} data-odd={has(sum, place) || undefined}>
        <i
          data-one={has(value, place) || undefined}
          data-changes={has(value, place) !== has(becomes, place) || undefined}
        >
          {has(value, place) ? 1 : 0}
        </i>
      </span>
    ));
  }

  const scope = [
    width > MOST_COLUMNS && `${MOST_COLUMNS} of ${width} columns`,
    omitted > 0 && "the first rows",
  ].filter(Boolean);
  const aim =
    misere === "ones" || misere === "turning" ? "leave an odd number of 1s" : "make them even";
  const caption =
    sum === "0" && !fix
      ? "Every column has an even number of 1s."
      : `Odd columns are shaded.${fix && fix.heap <= values.length ? ` The ringed digits change, to ${aim}.` : ""}`;
  return (
    <Figure caption={scope.length > 0 ? `${caption} Shown: ${scope.join(", ")}.` : caption}>
      <div className={styles.bits} style={variables({ columns: places.length })}>
        <b />
        {places.map((place) => (
          <small key={place}>{top <= 8 && 2 ** place}</small>
        ))}
        <b />
        {placed(values).map(({ item, at }) => {
          const becomes = fix?.heap === at + 1 ? fix.to : undefined;
          return (
            <div key={at}>
              <b>{abridged(item, 7)}</b>
              {bits(item, becomes)}
              <em>{becomes !== undefined && `→ ${abridged(becomes, 7)}`}</em>
            </div>
          );
        })}
        <div data-total>
          <b>nim-sum</b>
          {bits(sum)}
          <b>= {abridged(sum, 7)}</b>
        </div>
      </div>
    </Figure>
  );
}
