import type { Place } from "@lastmove/engine";
import { type ReactElement, type ReactNode, useEffectEvent, useLayoutEffect, useRef } from "react";
import { flushSync } from "react-dom";
import { LoadFailure, NOT_LOADED, useOnDemand } from "@/ui/onDemand";
import type { Editor } from "./codemirror";
import styles from "./editor.module.css";

const LABEL = "Rule";
/** Those that a phone's keyboard keeps two pages away, or that take several taps. */
const SIGNS = ["->", "...", "..", "{", "}", "|", "==", "<", ">", "+", "*", "%"];

const loadCodeMirror = (): Promise<typeof import("./codemirror")> => import("./codemirror");

interface Props {
  readonly text: string;
  readonly fault: Place | undefined;
  /** Shown beside the label. */
  readonly children: ReactNode;
  onChange(text: string): void;
}

export function RuleEditor({ text, fault, children, onChange }: Props): ReactElement {
  const loaded = useOnDemand(loadCodeMirror, "editor");
  const create = loaded === NOT_LOADED ? undefined : loaded?.createEditor;
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor>(undefined);

  // Rendered at once, or a late render would put back the text from before the next key.
  const report = useEffectEvent((typed: string) => flushSync(() => onChange(typed)));
  const currentText = useEffectEvent(() => text);
  useLayoutEffect(() => {
    if (create === undefined || host.current === null) return;
    const made = create(host.current, {
      label: LABEL,
      text: currentText(),
      onChange: (typed) => report(typed),
    });
    editor.current = made;
    return made.destroy;
  }, [create]);
  useLayoutEffect(() => editor.current?.show(text, fault));

  return (
    <div className={styles.editor}>
      <div className={styles.heading}>
        <span>{LABEL}</span>
        {children}
      </div>
      <div className={styles.frame} translate="no">
        <div ref={host}>{create === undefined && <pre>{text}</pre>}</div>
      </div>
      {loaded === NOT_LOADED && <LoadFailure />}
      <fieldset className={styles.signs} aria-label="Signs" translate="no">
        {SIGNS.map((sign) => (
          <button
            key={sign}
            type="button"
            // The editor keeps the focus, and so the keyboard stays open.
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => editor.current?.insert(sign)}
          >
            {sign}
          </button>
        ))}
      </fieldset>
    </div>
  );
}
