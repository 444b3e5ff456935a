import { BanzukeError } from "banzuke-client";
import { useState } from "preact/hooks";
import { HostError } from "./member";
import { useWords } from "./words";

export interface Action {
  busy: boolean;
  error: Error | null;
  run: (work: () => Promise<unknown>) => void;
}

/** A call that a button makes. */
export function useAction(): Action {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<Error | null>(null);
  const run = (work: () => Promise<unknown>) => {
    setBusy(true);
    setError(null);
    void work()
      .catch((thrown: unknown) => setError(thrown as Error))
      .finally(() => setBusy(false));
  };
  return { busy, error, run };
}

/** The key of the error's words. */
function causeOf(error: Error): string {
  if (error instanceof HostError) {
    return error.code === "unauthorized" ? "wrong_password" : error.field;
  }
  if (!(error instanceof BanzukeError)) return "unreachable";
  if (error.code === "invalid") return error.field ?? error.code;
  return error.transient && error.code !== "rate_limited" ? "unreachable" : error.code;
}

interface FailureProps {
  of: Pick<Action, "error">;
  /** Words for the causes that only the caller can explain. */
  more?: Record<string, string>;
}

export function Failure({ of: { error }, more }: FailureProps) {
  const known: Record<string, string> = { ...useWords().errors, ...more };
  return (
    error && (
      <p class="failure" role="alert">
        {known[causeOf(error)] ?? error.message}
      </p>
    )
  );
}
