import { figure } from "@lastmove/engine";
import type { PairTable, ValueTable } from "@lastmove/engine/solver";
import { type ReactElement, useEffect, useRef } from "react";
import { cssVariables } from "@/ui/cssVariables";
import { indices } from "@/ui/lists";
import { cellText } from "./entries";
import styles from "./lab.module.css";

export const MOST_CELLS = 1_500;
const PLOT = { width: 900, height: 240, margin: 6 };

/** Hues are a golden angle apart, so that neighbouring values get distinct colours. */
function hueOf(value: number): number {
  return Math.round(value * 137.5 + 300) % 360;
}

export function WrappedTable({
  table: { values, of },
  from,
  width,
}: {
  table: ValueTable;
  from: number;
  width: number;
}): ReactElement {
  const rows = Math.min(Math.ceil((values.length - from) / width), Math.ceil(MOST_CELLS / width));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <section className={styles.scroller} tabIndex={0} aria-label={`Table of ${of}`}>
      <table className={styles.values}>
        <thead>
          <tr>
            <th>n</th>
            {indices(width).map((column) => (
              <th key={column}>+{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {indices(rows)
            .map((row) => from + row * width)
            .map((start) => (
              <tr key={start}>
                <th scope="row">{start}</th>
                {Array.from(values.subarray(start, start + width), (value, column) => ({
                  value,
                  size: start + column,
                })).map(({ value, size }) => (
                  <td
                    key={size}
                    title={`n = ${size}`}
                    data-losing={value === 0 || undefined}
                    style={cssVariables({ hue: hueOf(value) })}
                  >
                    {cellText(of, value)}
                  </td>
                ))}
              </tr>
            ))}
        </tbody>
      </table>
    </section>
  );
}

function Canvas({
  label,
  width,
  height,
  draw,
}: {
  label: string;
  width: number;
  height: number;
  draw(context: CanvasRenderingContext2D): void;
}): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const context = canvas.current?.getContext("2d");
    context?.clearRect(0, 0, width, height);
    if (context) draw(context);
  });
  return (
    <figure className={styles.chart}>
      <canvas ref={canvas} width={width} height={height} />
      <figcaption>{label}</figcaption>
    </figure>
  );
}

export function Plot({ values }: { values: Int32Array }): ReactElement {
  const top = Math.max(
    1,
    values.reduce((a, b) => Math.max(a, b)),
  );
  const { width, height, margin } = PLOT;
  const dot = values.length > 3_000 ? 2 : 5;
  function draw(context: CanvasRenderingContext2D): void {
    const drawn = new Uint8Array(width * height);
    context.fillStyle = "#c9552a";
    for (let size = 0; size < values.length; size++) {
      const x = Math.round(margin + ((width - 2 * margin) * size) / Math.max(1, values.length - 1));
      const y = Math.round(height - margin - ((height - 2 * margin) * (values[size] ?? 0)) / top);
      if (drawn[y * width + x] === 0) context.fillRect(x - dot / 2, y - dot / 2, dot, dot);
      drawn[y * width + x] = 1;
    }
  }
  return (
    <Canvas
      width={width}
      height={height}
      draw={draw}
      label={`n from 0 to ${figure(values.length - 1)} across, and its value from 0 to ${figure(top)} up.`}
    />
  );
}

export function PairGrid({ table: { grid, of } }: { table: PairTable }): ReactElement {
  const cell = Math.floor(720 / grid.length);
  function draw(context: CanvasRenderingContext2D): void {
    context.font = `${cell * 0.5}px sans-serif`;
    context.textAlign = "center";
    context.textBaseline = "middle";
    for (const [a, row] of grid.entries()) {
      for (const [b, value] of row.entries()) {
        const [x, y] = [a * cell, (grid.length - 1 - b) * cell];
        context.fillStyle = value === 0 ? "#2b2219" : `hsl(${hueOf(value)} 35% 86%)`;
        context.fillRect(x, y, cell, cell);
        context.fillStyle = value === 0 ? "#fff" : "#2b2219";
        if (cell >= 22) context.fillText(cellText(of, value), x + cell / 2, y + cell / 2);
      }
    }
  }
  const side = cell * grid.length;
  return (
    <Canvas
      width={side}
      height={side}
      draw={draw}
      label={`${of === "values" ? "The value of" : "Who wins"} (a, b), with a across and b up, from 0 to ${grid.length - 1}. Black pairs lose.`}
    />
  );
}
