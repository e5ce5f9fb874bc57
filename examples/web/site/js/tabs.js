// A row of tabs, by pointer or by arrow keys.

import { byId } from "./dom.js";

export function connectTabs(list, onSelect) {
  const tabs = [...list.children];
  const select = (chosen) => {
    for (const tab of tabs) {
      tab.setAttribute("aria-selected", tab === chosen);
      tab.tabIndex = tab === chosen ? 0 : -1;
      byId(tab.getAttribute("aria-controls")).hidden = tab !== chosen;
    }
  };
  tabs.forEach((tab, index) => {
    tab.addEventListener("click", () => {
      select(tab);
      onSelect();
    });
    tab.addEventListener("keydown", (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!step) return;
      const next = tabs.at((index + step) % tabs.length);
      next.focus();
      next.click();
    });
  });
  select(tabs[0]);
}
