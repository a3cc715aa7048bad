# What the checker says of an answer.
check.differs: "`{call}` gives `{got}`, and should give `{expected}`."
check.during: That happened in `{call}`.
check.refused: The built-in `{name}` would do the work for you, so it is not allowed here. Work the result out yourself.
check.noFunction: The function `{signature}` is missing. Keep its name and its types exactly as they are.
check.notSource: The answer must be GLSL source.
check.tooLong: The answer is longer than the limit of {limit} characters.
check.notNumber: Give a number, such as 12, -0.5 or 3/4.
check.notChoice: "The answer must be one of the choices: {choices}."
check.wrongPrediction: That is not what happens.
check.notQuery: The answer must be the lesson's settings, as a link writes them.
check.badValue: "`{name}` cannot be `{value}`."
check.wrongSetting: These settings do not reach the goal yet.
