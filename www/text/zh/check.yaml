# Model-translated from the English text.
check.differs: "`{call}` 得到 `{got}`，而正确结果是 `{expected}`。"
check.during: 这发生在调用 `{call}` 时。
check.refused: 内置函数 `{name}` 会替你完成这道题，所以这里不能用。请自己算出结果。
check.noFunction: 找不到函数 `{signature}`。请保持它的名字和类型不变。
check.notSource: 答案必须是 GLSL 源代码。
check.tooLong: 答案超过了 {limit} 个字符的上限。
check.notNumber: 请填一个数，例如 12、-0.5 或 3/4。
check.notChoice: 答案必须是这些选项之一：{choices}。
check.wrongPrediction: 实际情况不是这样。
check.notQuery: 答案必须是本课的各项设置，写法与链接中的相同。
check.badValue: "`{name}` 不能是 `{value}`。"
check.wrongSetting: 当前的设置还没有达到目标。
