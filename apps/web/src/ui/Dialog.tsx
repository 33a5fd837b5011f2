import { type ReactElement, type ReactNode, useId } from "react";
import { IconButton } from "./Button";
import styles from "./surfaces.module.css";

interface Props {
  readonly title: ReactNode;
  readonly wide?: boolean;
  readonly children: ReactNode;
  onClose(): void;
  onSubmit?(form: HTMLFormElement): void;
}

/** A dialog that was removed without being closed would not give the focus back to what opened it. */
function showModal(dialog: HTMLDialogElement): () => void {
  dialog.showModal();
  return () => dialog.close();
}

/** Open for as long as it is rendered. The browser's own dialog holds the focus and takes Escape. */
export function Dialog({ title, wide, children, onClose, onSubmit }: Props): ReactElement {
  const heading = useId();
  return (
    <dialog
      ref={showModal}
      className={styles.dialog}
      data-wide={wide}
      aria-labelledby={heading}
      // In development React mounts it twice, so the first closing is heard when it is open again.
      onClose={({ currentTarget }) => currentTarget.open || onClose()}
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit?.(event.currentTarget);
        }}
      >
        <h2 id={heading}>{title}</h2>
        {children}
        <span className={styles.close}>
          <IconButton
            icon="close"
            label="Close"
            onClick={(event) => event.currentTarget.closest("dialog")?.close()}
          />
        </span>
      </form>
    </dialog>
  );
}
