// A row of tabs, by pointer or by arrow keys.

import { byId } from "./dom.ts";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function connectTabs(list: HTMLElement, onSelect: () => void): void {
  const tabs = [...list.querySelectorAll("button")];
  const select = (chosen: Element | undefined) => {
    for (const tab of tabs) {
      tab.setAttribute("aria-selected", String(tab === chosen));
      tab.tabIndex = tab === chosen ? 0 : -1;
      byId(tab.getAttribute("aria-controls") ?? "").hidden = tab !== chosen;
    }
  };
  tabs.forEach((tab, index) => {
    tab.addEventListener("click", () => {
      select(tab);
      onSelect();
    });
    tab.addEventListener("keydown", (event) => {
      const step = STEPS[event.key];
      const next = step ? tabs.at((index + step) % tabs.length) : undefined;
      next?.focus();
      next?.click();
    });
  });
  select(tabs[0]);
}
