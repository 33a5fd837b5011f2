/** The only module that imports CodeMirror. It is fetched when the lab opens. */
import { history, historyKeymap, standardKeymap } from "@codemirror/commands";
import { Compartment, type Extension, Transaction } from "@codemirror/state";
import {
  Decoration,
  EditorView,
  keymap,
  MatchDecorator,
  ViewPlugin,
  type ViewUpdate,
} from "@codemirror/view";
import type { Place } from "@lastmove/engine";
import { kindOf, WORD, wordAt } from "./syntax";

export interface Editor {
  /** Does not call `onChange`. */
  show(text: string, fault: Place | undefined): void;
  insert(text: string): void;
  destroy(): void;
}

const THEME = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "inherit", overflow: "auto" },
  ".cm-content": { padding: "10px 0", caretColor: "var(--ink)" },
  // A clause that wraps is indented, so that it does not look like two.
  ".cm-line": { padding: "0 12px 0 calc(12px + 2ch)", textIndent: "-2ch" },
  ".comment": { color: "var(--soft-ink)", fontStyle: "italic" },
  ".number": { color: "var(--good)" },
  ".keyword": { color: "var(--accent)", fontWeight: "650" },
  ".function": { color: "var(--seat-1)", fontWeight: "650" },
  ".arrow": { fontWeight: "800" },
  ".fault": {
    background: "var(--accent-wash)",
    textDecoration: "underline wavy var(--accent)",
    textDecorationSkipInk: "none",
    textUnderlineOffset: "3px",
  },
});

const colourer = new MatchDecorator({
  regexp: new RegExp(WORD),
  decorate(add, from, to, [word]) {
    const kind = kindOf(word);
    if (kind !== undefined) add(from, to, Decoration.mark({ class: kind }));
  },
});

const COLOURS = ViewPlugin.define(
  (view) => ({
    marks: colourer.createDeco(view),
    update(update: ViewUpdate): void {
      this.marks = colourer.updateDeco(update, this.marks);
    },
  }),
  { decorations: ({ marks }) => marks },
);

function underline(fault: Place): Extension {
  return [
    EditorView.contentAttributes.of({ "aria-invalid": "true" }),
    EditorView.decorations.compute(["doc"], ({ doc }) => {
      const word = wordAt(doc.toString(), fault);
      return Decoration.set(
        word ? Decoration.mark({ class: "fault" }).range(word.from, word.to) : [],
      );
    }),
  ];
}

export function createEditor(
  host: HTMLElement,
  { label, text, onChange }: { label: string; text: string; onChange(text: string): void },
): Editor {
  // In a document CodeMirror would add a <style>, which the Content Security Policy forbids. In a shadow root it adopts a sheet.
  const root = host.shadowRoot ?? host.attachShadow({ mode: "open" });
  const faults = new Compartment();
  const view = new EditorView({
    root,
    parent: root,
    doc: text,
    selection: { anchor: text.replace(/\r\n/g, "\n").length },
    extensions: [
      THEME,
      COLOURS,
      faults.of([]),
      history(),
      // Tab is left to move the focus.
      keymap.of([...standardKeymap, ...historyKeymap]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (docChanged && !transactions.some((one) => one.annotation(Transaction.remote)))
          onChange(state.doc.toString());
      }),
    ],
  });
  let underlined: Place | undefined;

  return {
    show(wanted, fault) {
      const { doc } = view.state;
      if (!doc.eq(view.state.toText(wanted)))
        view.dispatch({
          changes: { from: 0, to: doc.length, insert: wanted },
          annotations: Transaction.remote.of(true),
        });
      if (fault?.line === underlined?.line && fault?.column === underlined?.column) return;
      underlined = fault;
      view.dispatch({ effects: faults.reconfigure(fault ? underline(fault) : []) });
    },
    insert(sign) {
      view.dispatch(view.state.replaceSelection(sign), {
        userEvent: "input",
        scrollIntoView: true,
      });
      view.focus();
    },
    destroy: () => view.destroy(),
  };
}
