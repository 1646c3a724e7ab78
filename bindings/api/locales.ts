/** Undefined if it is no locale's name. */
export function localeOf(tag: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(tag.replaceAll("_", "-"));
  } catch {
    return undefined;
  }
}

/** Of the tags in a locale's language, the first that fits best: by script, then by region, then as a whole. */
export function bestTagFor(locale: Intl.Locale, tags: string[]): string | undefined {
  const { script } = locale.maximize();
  const fits = tags.flatMap((tag) => {
    const other = localeOf(tag);
    if (other?.language !== locale.language) return [];
    const byScript = other.maximize().script === script ? 6 : 0;
    const byRegion = other.region === locale.region ? 4 : other.region ? 0 : 2;
    return { tag, fit: byScript + byRegion + (`${other}` === `${locale}` ? 1 : 0) };
  });
  return fits.sort((one, other) => other.fit - one.fit)[0]?.tag;
}
