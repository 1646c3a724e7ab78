// What Firefox 115 and Safari 16.4 have no shorter way to say.

/** Whether it is displayed, wherever that may be. */
export function isDisplayed(element: Element): boolean {
  return element.getClientRects().length > 0;
}

export function withAttributes<Made extends Element>(element: Made, attributes: Record<string, string>): Made {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}
