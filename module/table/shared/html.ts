const words = (text: string): string[] => text.trim().split(/\s+/);

/** The part of Foundry's allow-list that the table keeps: it leaves out frames, media and core's own elements. */
export const ALLOWED_TAGS = words(`
  header main section article aside nav footer div address h1 h2 h3 h4 h5 h6 hr br p blockquote summary details span
  code pre a label abbr cite mark q small time var kbd samp dfn sub sup strong em b i u s del ins ol ul li dl dd dt menu
  table thead tbody tfoot tr th td col colgroup caption form input select option button datalist fieldset legend meter
  optgroup progress textarea output figure figcaption img`);

export const ALLOWED_ATTRIBUTES: Record<string, string[]> = {
  "*": words("class data-* id title style draggable aria-* tabindex dir hidden inert role lang spellcheck autofocus"),
  a: words("href name target rel"),
  button: words("disabled name type value"),
  details: words("open"),
  fieldset: words("disabled"),
  img: words("height src width alt"),
  input: words("checked disabled name value placeholder type list max min readonly size step required"),
  label: words("for"),
  meter: words("value min max low high optimum"),
  ol: words("reversed start type"),
  optgroup: words("disabled label"),
  option: words("disabled selected label value"),
  output: words("for form name"),
  progress: words("max value"),
  select: words("name disabled multiple size required"),
  td: words("colspan headers rowspan"),
  textarea: words("rows cols disabled name readonly wrap required"),
  th: words("abbr colspan headers rowspan scope"),
  time: words("datetime"),
};

export const ALLOWED_SCHEMES = words("http https data mailto");
