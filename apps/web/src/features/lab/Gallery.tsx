import { type ReactElement, useState } from "react";
import { Button } from "@/ui/Button";
import { Dialog } from "@/ui/Dialog";
import styles from "./lab.module.css";
import { type KnownProblem, PROBLEMS_BY_KIND } from "./problems";

export function Statement({ problem }: { problem: KnownProblem }): ReactElement {
  return (
    <>
      <strong>{problem.title}</strong> <span>{problem.statement}</span>{" "}
      <small>{problem.source}</small>
    </>
  );
}

export function Gallery({ onChoose }: { onChoose(problem: KnownProblem): void }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Known problems
      </Button>
      {isOpen && (
        <Dialog wide title="Known problems" onClose={() => setOpen(false)}>
          <div className={styles.gallery}>
            {Object.entries(PROBLEMS_BY_KIND).map(([kind, problems]) => (
              <section key={kind}>
                <h3>{kind}</h3>
                <ul>
                  {problems.map((problem) => (
                    <li key={problem.title}>
                      <button
                        type="button"
                        className={styles.problem}
                        onClick={() => {
                          onChoose(problem);
                          setOpen(false);
                        }}
                      >
                        <Statement problem={problem} />
                      </button>
                    </li>
                  ))}
                </ul>
              </section>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
