// CSV in which a student's text stays text when a spreadsheet opens it.

/** A spreadsheet would run these, also when they are typed with a Chinese keyboard. */
const FORMULA = /^(\s*[=+\-@＝＋－＠]|[\t\n])/;
/** It would take these for numbers, and lose digits. */
const FRAGILE_NUMBER = /^(0\d+|\d{12,}|\d+e\d+)$/i;

/** @param {string | number} value */
function cell(value) {
  if (typeof value === "number") return String(value);
  // The other control characters would be commands to a terminal.
  const plain = value.replace(/(?![\t\n])\p{Cc}/gu, " ");
  const text = FORMULA.test(plain) || FRAGILE_NUMBER.test(plain) ? `'${plain}` : plain;
  return /[",;\t\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** @param {(string | number)[]} values */
export const csvLine = (values) => `${values.map(cell).join(",")}\n`;
