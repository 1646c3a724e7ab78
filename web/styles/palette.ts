// The default colours, as `--_usual-NAME`. They follow `--logros-color-scheme`, or else the player's setting.
import theme from "./theme.css";

const COLOURS: Record<string, [light: string, dark: string]> = {
  bg: ["#f6f5f1", "#14171f"],
  surface: ["#ffffff", "#1f2430"],
  text: ["#1d2230", "#eef0f6"],
  muted: ["#5a6172", "#a5adc0"],
  border: ["#d8d7d0", "#363d4f"],
  accent: ["#3356d4", "#8aa7ff"],
  "on-accent": ["#ffffff", "#101528"],
  success: ["#17784a", "#5fd39a"],
  danger: ["#be2f32", "#ff8d8a"],
  warning: ["#9a6200", "#f0be5a"],
  highlight: ["#b86a00", "#ffc24d"],
  flash: ["#f0a020", "#ffe08a"],
  shadow: ["#1d223018", "#0006"],
};

const each = (value: (light: string, dark: string) => string) =>
  Object.entries(COLOURS)
    .map(([name, pair]) => `--_usual-${name}:${value(...pair)};`)
    .join("");
const [light, dark] = [each((light) => light), each((_, dark) => dark)];

/**
 * The styles that every element starts with. Without `light-dark()`, the only way to choose by the word in a variable is
 * to have it name an animation. A page's own animation on the element would displace that, so it is not the only way.
 */
export const baseStyles = `${theme}
:host{${light}}
@media (prefers-color-scheme:dark){:host{${dark}}}
@keyframes light{0%,to{${light}}}
@keyframes dark{0%,to{${dark}}}
@supports not (color:light-dark(red,red)){:host{animation-name:var(--logros-color-scheme);animation-fill-mode:both}}
@supports (color:light-dark(red,red)){:host{${each((light, dark) => `light-dark(${light},${dark})`)}}}`;
