# Model-translated from the English text.
cause.json.last_comma: 这不是有效的 JSON，因为最后一项后面多了一个逗号
cause.json.comment: 这不是有效的 JSON，因为其中有注释
cause.json.quote: 这不是有效的 JSON，因为文本要用英文直双引号，而不是 {0}
cause.json.key: 这不是有效的 JSON，因为这里应是带双引号的名称，而不是“{0}”
cause.json.colon: 这不是有效的 JSON，因为“{0}”前面应有冒号
cause.json.comma: 这不是有效的 JSON，因为“{0}”前面应有逗号或配对的右括号
cause.json.value: 这不是有效的 JSON，因为“{0}”不是数字、带双引号的文本、true、false 或 null
cause.json.number: 这不是有效的 JSON，因为“{0}”不是它能表示的数字
cause.json.escape: 这不是有效的 JSON，因为文本中的反斜杠要写两次，或用于 \n 这样的转义
cause.json.line_break: 这不是有效的 JSON，因为文本中出现了换行或制表符，可能缺少结尾的引号
cause.json.surplus: 这不是有效的 JSON，因为最后一个右括号之后还有内容
cause.limit.nesting: 它的嵌套超过了 {0} 层的上限
cause.value.missing: 缺少这个值
cause.value.whole: 它是 {0}，不是 {1} 到 {2} 之间的整数
cause.value.flag: 它是 {0}，不是 true 或 false
cause.value.text: 它是 {0}，不是文本
cause.value.list: 它是 {0}，不是列表
