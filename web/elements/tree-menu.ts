// The panel's menu of trees, for a game with more of them than a row of tabs can hold.
import { glyph } from "./art.ts";
import { h, type Markup } from "./markup.ts";

interface Item {
  key: string;
  title: string;
}

export function treeMenu(name: string, trees: Item[], current: string, choose: (key: string) => void): Markup {
  // A tab may have changed what is on show since it was last used. If that is no tree, none is chosen.
  const onfocus = ({ target }: Event) => Object.assign(target as HTMLSelectElement, { value: current });
  const onchange = ({ target }: Event) => {
    const menu = target as HTMLSelectElement;
    choose(menu.value);
    menu.focus();
  };
  const options = trees.map(({ key, title }) => h("option", { key, value: key }, title));
  return h(
    "div",
    { key: "menu", part: "tree-menu" },
    h("span", { "aria-hidden": "true" }, name),
    glyph("menu"),
    h("select", { "aria-label": name, onfocus, onpointerdown: onfocus, onchange }, ...options),
  );
}
