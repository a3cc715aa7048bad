# Model-translated from the English text.
name: 练习：{kind}
kind.predict: 预测
kind.set: 设置控件
kind.write: 编写函数
kind.fix: 找出错误
unknown: 本课没有名为“{name}”的练习。现有的练习是：{exercises}。
start: 开始
continue: 继续
review: 再次打开
check: 核对答案
passed: 答对了。
failed: 还不对。
unreadable: 目前还无法核对。
standing.passed: 已通过
hint: 提示 {number}
hint.next: 提示 {number} / {count}
solution: 参考答案
solution.show: 查看参考答案
predict.yours: 你的答案
predict.answer: 正确答案：
set.how: 调整本课的控件，然后按“核对答案”。
set.toControls: 转到控件
set.yours: 恢复我的答案
set.item: "{name}：{value}"
set.on: 开
set.off: 关
set.apply: 把控件设成这样
code.editor: 你的函数 {name}。按 Control 或 Command 加回车即可核对答案。
code.given: 你的函数可以使用的代码
code.mend: 把形似的符号换成半角
primer: 第一次写 GLSL？
primer.lesson: 从零学起
primer.back: ← 回到你的练习
primer.types: "GLSL 和 C 很像。每个变量都有类型，每条语句都以 `;` 结尾，例如 `float half_way = 0.5 * x;`。`if`、`for` 和 `return` 的用法照常。"
primer.numbers: "`1` 是 `int`，`1.0` 是 `float`，两者不能混用。请用 `float(i)` 或 `int(x)` 转换。"
primer.vectors: "`vec2`、`vec3` 和 `vec4` 存浮点数，`ivec2` 到 `ivec4` 存整数。可以这样构造：`vec2(1.0, 2.0)`。它们的算术运算逐分量进行。"
primer.parts: "各分量是 `v.x`、`v.y`、`v.z` 和 `v.w`，颜色也可写成 `r`、`g`、`b` 和 `a`。`v.xy` 是前两个分量。"
primer.builtIns: "内置函数有 `abs`、`min`、`max`、`clamp`、`floor`、`round`、`sqrt`、`mix`、`dot` 和 `length` 等。"
code.reset: 重置
code.undo: 撤销重置
code.earlier: 较早的草稿
code.passing: 已通过的那一份
code.driving: 画面正由你的函数绘制。
code.drivingShader: 画面正由你的函数绘制。图表和数值仍来自本课自己的函数。
code.drivingAll: 画面正由你的函数 {names} 共同绘制。
code.drivingInEdit: 画面正由你的函数绘制，其余部分来自你修改过的 `{path}`。
code.displaced: 着色器后来被修改过，所以画面现在不是由这个函数绘制的。
code.driveAgain: 用这个函数绘制
code.waiting: 你的函数能运行到结束之后，画面才会采用它。
code.aside: 画面已转到别处。点击代码即可再次看到你的函数。
code.shown: 控件已设为这次调用的值。
code.putBack: 还原控件
code.tally: "{cases} 个用例中有 {failed} 个不符。"
code.call: 调用
code.expected: 应得
code.got: 你的结果
code.debug: 调试这次调用
code.file.answer: 你的代码
code.file.given: 它用到的代码
code.gone: 你修改过的 `{path}` 里没有可替换的 `{name}`，所以画面没有变化。
code.refused: GPU 拒绝了你的函数，所以画面没有变化：{cause}
code.stopped: 你的函数在绘制画面时于第 {line} 行出错，已被撤下。{cause}
code.slow: 你的函数太慢，来不及绘制画面，已被撤下。
code.lost: 浏览器重置了 GPU，你的函数已从画面中撤下。请检查是否有可能不会结束的循环。
compare.yours: 你的
compare.target: 目标
compare.difference: 差异
compare.enlarge: 放大显示
compare.same: 两幅画面相同。核对答案时还会尝试别的值。
compare.differs: 画面中有 {percent} % 不同。
compare.failed: 无法绘制对比：{cause}
