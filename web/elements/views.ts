// Importing this defines the HTML views, and types them.
import { LogrosAchievementsElement } from "./achievements.ts";
import { LogrosCardsElement } from "./cards.ts";
import { defineElement } from "./element.ts";
import { LogrosJournalElement } from "./journal.ts";
import { LogrosPanelElement } from "./panel.ts";
import { LogrosStatsElement } from "./stats.ts";
import { LogrosToastsElement } from "./toasts.ts";

export type {
  LogrosAchievementsElement,
  LogrosCardsElement,
  LogrosJournalElement,
  LogrosPanelElement,
  LogrosStatsElement,
  LogrosToastsElement,
};

declare global {
  interface HTMLElementTagNameMap {
    "logros-achievements": LogrosAchievementsElement;
    "logros-cards": LogrosCardsElement;
    "logros-journal": LogrosJournalElement;
    "logros-panel": LogrosPanelElement;
    "logros-stats": LogrosStatsElement;
    "logros-toasts": LogrosToastsElement;
  }

  interface GlobalEventHandlersEventMap {
    "logros-open": CustomEvent<null>;
    "logros-close": CustomEvent<null>;
    "logros-play": CustomEvent<{ id: string }>;
  }
}

defineElement("logros-achievements", LogrosAchievementsElement);
defineElement("logros-cards", LogrosCardsElement);
defineElement("logros-journal", LogrosJournalElement);
defineElement("logros-panel", LogrosPanelElement);
defineElement("logros-stats", LogrosStatsElement);
defineElement("logros-toasts", LogrosToastsElement);
