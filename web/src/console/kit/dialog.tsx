import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useAction } from "./action";
import { Button, Form, Submit } from "./form";
import { useCommonWords } from "./words";

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** Modal for as long as it is rendered. */
export function Dialog({ title, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close(); // which gives the focus back
  }, []);
  // One that goes with its view, as when the session ends, was not dismissed by the operator.
  const dismissed = (event: Event) => (event.target as Element).isConnected && onClose();
  return (
    <dialog ref={dialog} aria-labelledby={heading} onClose={dismissed}>
      {/* The focus starts here, so that a second Enter confirms nothing unread. */}
      <h2 id={heading} tabIndex={-1} autofocus>
        {title}
      </h2>
      {children}
    </dialog>
  );
}

interface ConfirmProps extends DialogProps {
  label: string;
  /** In place of "Cancel", where that could be read as the deed itself. */
  dismiss?: string;
  danger?: boolean;
  confirm: () => Promise<void> | void;
}

/** Stays open, with the reason, if what it confirms is refused. */
export function Confirm(props: ConfirmProps) {
  const { title, label, dismiss, danger, confirm, onClose, children } = props;
  const words = useCommonWords();
  const action = useAction();
  const submit = async () => {
    await confirm();
    onClose();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <Form action={action} submit={submit}>
        {children}
        <Submit label={label} danger={danger}>
          <Button onClick={onClose}>{dismiss ?? words.cancel}</Button>
        </Submit>
      </Form>
    </Dialog>
  );
}
