import { type ReactElement, type ReactNode, useRef, useState } from "react";
import { Button } from "./Button";
import { copyText } from "./clipboard";
import { Icon } from "./Icon";
import { Aside } from "./Panel";
import { QrCode } from "./QrCode";
import styles from "./share.module.css";
import { TextField } from "./TextField";

export function isLocal({ hostname }: { hostname: string }): boolean {
  return ["localhost", "127.0.0.1", "[::1]"].includes(hostname);
}

interface Props {
  readonly label: string;
  readonly path: string;
  readonly children: ReactNode;
}

/** A link on this site, to copy or to scan. */
export function ShareLink({ label, path, children }: Props): ReactElement {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean>();
  const link = new URL(path, location.origin);
  return (
    <>
      <div className={styles.share}>
        <QrCode text={link.href} />
        <Aside>{children}</Aside>
      </div>
      <TextField
        ref={field}
        label={label}
        hint={
          isLocal(link)
            ? "This address works only on this computer. For phones, serve with --lan and open the address that it prints."
            : undefined
        }
        value={link.href}
        readOnly
        onFocus={(event) => event.target.select()}
      />
      <Button
        tone="primary"
        aria-live="polite"
        onClick={async () => {
          field.current?.select();
          setCopied(await copyText(link.href));
        }}
      >
        <Icon name={copied ? "check" : "copy"} />
        {copied === undefined ? "Copy link" : copied ? "Copied" : "Selected: copy it by hand"}
      </Button>
    </>
  );
}
