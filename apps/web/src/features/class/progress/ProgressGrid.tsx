import { CHAPTERS } from "@lastmove/course";
import type { ClassProgress, IdeaProgress } from "@lastmove/protocol";
import { memo, type ReactElement } from "react";
import { QueryLink } from "../common/QueryLink";
import { pupilQuery } from "./addresses";
import styles from "./grid.module.css";
import { ALL_MARKS, Mark } from "./Mark";
import marks from "./mark.module.css";

export function ProgressGrid({ pupils }: ClassProgress): ReactElement {
  return (
    <>
      <ul className={styles.key} aria-label="Key">
        {ALL_MARKS.map((mark) => (
          <li key={mark} className={marks.tinted} data-level={mark}>
            <Mark of={mark} />
          </li>
        ))}
      </ul>
      <table className={styles.grid}>
        <thead>
          <tr>
            <th scope="col">Pupil</th>
            {CHAPTERS.map(({ slug, title }) => (
              <th key={slug} scope="col">
                <span>{title}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {pupils.map((pupil) => (
            <Row key={pupil.number} pupil={pupil} />
          ))}
        </tbody>
      </table>
    </>
  );
}

/** Memoised, since the page is drawn again with every move of a live lesson. */
const Row = memo(function Row({ pupil }: { pupil: ClassProgress["pupils"][number] }): ReactElement {
  return (
    <tr>
      <th scope="row">
        <QueryLink query={pupilQuery(pupil.number)}>
          <bdi>{pupil.name}</bdi>
        </QueryLink>
      </th>
      {CHAPTERS.map(({ slug }) => (
        <Cell key={slug} progress={pupil.ideas[slug]} />
      ))}
    </tr>
  );
});

function Cell({ progress }: { progress: IdeaProgress | undefined }): ReactElement {
  if (progress === undefined)
    return (
      <td>
        <span className="visually-hidden">Not met</span>
      </td>
    );
  const { level, kept, chances, trend } = progress;
  return (
    <td className={marks.tinted} data-level={level}>
      <div>
        <Mark of={level} /> <small>{`${kept}/${chances}`}</small> {trend && <Mark of={trend} />}
      </div>
    </td>
  );
}
