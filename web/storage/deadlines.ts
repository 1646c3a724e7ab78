import type { CustomStorage } from "../../bindings/api/create.ts";
import { Timer } from "../../bindings/api/timer.ts";

/** In milliseconds. A call that takes this long counts as failed, so that one which never answers does not stop all saving. */
const DEADLINE = 60_000;

/** `late` is called when a call that was given up on answers after all. */
export function withDeadlines(storage: CustomStorage, late: () => void): CustomStorage {
  const limited = <Answer>(answer: Answer | PromiseLike<Answer>) =>
    new Promise<Answer>((resolve, reject) => {
      let givenUp = false;
      const timer = new Timer(() => {
        givenUp = true;
        reject(new Error(`the storage has not answered in ${DEADLINE / 1000} s.`));
      });
      timer.set(DEADLINE, true);
      Promise.resolve(answer)
        .then(resolve, reject)
        .then(() => (givenUp ? late() : timer.clear()));
    });
  return {
    getItem: (key) => limited(storage.getItem(key)),
    setItem: (key, text) => limited(storage.setItem(key, text)),
    removeItem: (key) => limited(storage.removeItem(key)),
  };
}
