// All that React needs: two hooks, and the elements' JSX types. Copy this file into your app.
import { createLogros, type Definition, type IdsOf, type Logros } from "logros";
import {
  type DetailedHTMLProps,
  type HTMLAttributes,
  useCallback,
  useEffect,
  useState,
  useSyncExternalStore,
} from "react";

/** Null until it has loaded. Keep `definition` outside the component. */
export function useLogros<Source extends Definition>(definition: Source): Logros<IdsOf<Source>> | null {
  const [logros, setLogros] = useState<Logros<IdsOf<Source>> | null>(null);
  useEffect(() => {
    let mounted = true;
    const loading = createLogros(definition);
    loading.then((loaded) => mounted && setLogros(loaded));
    return () => {
      mounted = false;
      setLogros(null);
      loading.then((loaded) => loaded.dispose());
    };
  }, [definition]);
  return logros;
}

/** Renders again when what `read` gives changes. That must be a number, a string or a boolean. */
export function useProgress<Value extends number | string | boolean>(logros: Logros, read: () => Value): Value {
  const subscribe = useCallback((notify: () => void) => logros.on("change", notify), [logros]);
  return useSyncExternalStore(subscribe, read);
}

type EventName = Extract<keyof HTMLElementEventMap, `logros-${string}`>;

type Props<Tag extends keyof HTMLElementTagNameMap, Own = unknown> = Own &
  DetailedHTMLProps<HTMLAttributes<HTMLElementTagNameMap[Tag]>, HTMLElementTagNameMap[Tag]> & {
    logros: Logros | null;
  } & { [Name in EventName as `on${Name}`]?: (event: HTMLElementEventMap[Name]) => void };

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "logros-panel": Props<
        "logros-panel",
        { opener?: string | true; hotkey?: string; stats?: string; tabs?: string; open?: boolean }
      >;
      "logros-cards": Props<"logros-cards">;
      "logros-journal": Props<"logros-journal">;
      "logros-toasts": Props<"logros-toasts", { events?: string; duration?: number }>;
      "logros-tree": Props<"logros-tree", { tree: string; "unlock-on-click"?: true }>;
    }
  }
}
