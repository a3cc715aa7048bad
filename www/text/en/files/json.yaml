# What is said about JSON, and about a value of any file. `{0}` of a `value` is what the file has.
cause.json.last_comma: this is not valid JSON, as a comma follows the last item
cause.json.comment: this is not valid JSON, as it has a comment
cause.json.quote: this is not valid JSON, as text needs straight double quotes, not {0}
cause.json.key: this is not valid JSON, as a name in double quotes should come here, not “{0}”
cause.json.colon: this is not valid JSON, as a colon should come before “{0}”
cause.json.comma: this is not valid JSON, as a comma or the matching closing bracket should come before “{0}”
cause.json.value: this is not valid JSON, as “{0}” is not a number, text in double quotes, true, false or null
cause.json.number: this is not valid JSON, as “{0}” is not a number that it can hold
cause.json.escape: this is not valid JSON, as a backslash in text must be doubled, or begin an escape such as \n
cause.json.line_break: this is not valid JSON, as text runs into a line break or a tab, so it may lack its closing quote
cause.json.surplus: this is not valid JSON, as there is more after its last closing bracket
cause.limit.nesting: it is nested more deeply than the limit of {0} levels
cause.value.missing: the value is missing
cause.value.whole: it is {0}, not a whole number from {1} to {2}
cause.value.flag: it is {0}, not true or false
cause.value.text: it is {0}, not text
cause.value.list: it is {0}, not a list
