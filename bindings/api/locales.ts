/** Undefined if it is no locale's name. */
export function localeOf(tag: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(tag.replaceAll("_", "-"));
  } catch {
    return undefined;
  }
}

/** Those of the tags that are in a locale's language, the best for it last: by script, and then by region. */
export function tagsFor(locale: Intl.Locale, tags: string[]): string[] {
  const { script } = locale.maximize();
  const fits = tags.flatMap((tag) => {
    const other = localeOf(tag);
    if (other?.language !== locale.language) return [];
    const byRegion = other.region === locale.region ? 2 : other.region ? 0 : 1;
    return { tag, fit: (other.maximize().script === script ? 3 : 0) + byRegion };
  });
  return fits.sort((one, other) => one.fit - other.fit).map(({ tag }) => tag);
}
