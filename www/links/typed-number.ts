/** A number as people type it: `2,5`, `48,000`, `−3`, or in the wide digits of an input method. */

export interface Limits {
  min?: number;
  max?: number;
  kind?: string;
}

/** As a link writes it. Anything else comes back as it is, to be refused with the right words. */
export function typedNumber(typed: string, limits: Limits = {}, locale?: string): string {
  const { min = -Infinity, max = Infinity, kind } = limits;
  const text = typed
    .normalize("NFKC")
    .replace(/[−–—]/g, "-")
    .replace(/。/g, ".")
    .replace(/(?<=\d)[\s'’](?=\d{3})/g, "")
    .trim();
  // `1,500` and `1.500` are each a fraction in some countries and a whole number in others.
  const [, mark, fraction = ""] =
    /^[-+]?[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*((?!\1)[.,]\d+)?$/.exec(text) ?? [];
  const decimal = text.replace(",", ".");
  if (!mark) return Number.isFinite(Number(decimal)) ? decimal : typed;
  const grouped =
    text.slice(0, text.length - fraction.length).replaceAll(mark, "") + fraction.replace(",", ".");
  if (kind === "int" || Number.isNaN(Number(decimal))) return grouped;
  // The page itself writes a point for fractions, so only a comma can be either.
  const groupsByComma = mark === "," && !(1.5).toLocaleString(locale).includes(",");
  return groupsByComma && Number(grouped) >= min && Number(grouped) <= max ? grouped : decimal;
}
