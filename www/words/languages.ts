/** The language asked for, else the browser's, as far as the suite has been translated. */
export function chooseLanguage(asked: string | undefined | null): string {
  const wanted = asked ? [asked] : navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());
  return wanted.find((language) => BUILD.languages.includes(language)) ?? "en";
}

/** For `lang` attributes. Without the script, a browser may pick a Japanese or Traditional font. */
export function tagOf(language: string): string {
  return language === "zh" ? "zh-Hans" : language;
}
