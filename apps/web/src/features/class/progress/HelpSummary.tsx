import { CHAPTERS } from "@lastmove/course";
import type { ClassProgress } from "@lastmove/protocol";
import Link from "next/link";
import type { ReactElement } from "react";
import { Section } from "@/ui/Page";
import { QueryLink } from "../common/QueryLink";
import { pupilQuery } from "./addresses";
import styles from "./progress.module.css";

/** More names than this are folded away, so that the grid stays near. */
const MOST_NAMES = 12;

/** Who needs help with what, the idea with the most pupils first. */
export function HelpSummary({ pupils }: ClassProgress): ReactElement {
  const groups = CHAPTERS.map((chapter) => ({
    chapter,
    stuck: pupils.filter(({ ideas }) => ideas[chapter.slug]?.level === "needs-help"),
  }))
    .filter(({ stuck }) => stuck.length > 0)
    .sort((one, other) => other.stuck.length - one.stuck.length);
  const unjudged = pupils.filter(({ ideas }) =>
    Object.values(ideas).every(({ level }) => level === "too-little"),
  ).length;
  const isTooSoon = unjudged === pupils.length;
  const nobody = isTooSoon
    ? "It is too soon to tell. A few matches or some homework will show."
    : "Nobody, from what they have played so far.";

  return (
    <Section
      title="Who needs help"
      lead={
        unjudged > 0 &&
        !isTooSoon &&
        `${unjudged} of ${pupils.length} ${unjudged === 1 ? "has" : "have"} played too little to tell.`
      }
      empty={groups.length === 0 && nobody}
    >
      <ul className={styles.cards}>
        {groups.map(({ chapter: { slug, title }, stuck }) => (
          <li key={slug}>
            <h3>{title}</h3>
            {stuck.length > MOST_NAMES ? (
              <details>
                <summary>{`${stuck.length} pupils`}</summary>
                <Names pupils={stuck} />
              </details>
            ) : (
              <Names pupils={stuck} />
            )}
            <Link prefetch={false} href={`/learn#${slug}`} className={styles.lessons}>
              Lessons on this idea<span className="visually-hidden">{`: ${title}`}</span>
            </Link>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Names({ pupils }: ClassProgress): ReactElement {
  return (
    <ul className={styles.names}>
      {pupils.map(({ number, name }) => (
        <li key={number}>
          <QueryLink query={pupilQuery(number)}>
            <bdi>{name}</bdi>
          </QueryLink>
        </li>
      ))}
    </ul>
  );
}
