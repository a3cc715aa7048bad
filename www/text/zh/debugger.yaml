# Model-translated from the English text.
debug.title: 着色器调试器
debug.history: 历史
debug.noFragment: 绘制 {draw} 在像素 {x}, {y} 处没有片元。
debug.agrees: GPU 的结果相同。
debug.differs: GPU 给出的却是 {color}。它有自己的舍入方式，在锐利的边缘、mip 层级和未定义的结果上会显出差别。
debug.gpuDiscards: GPU 却丢弃了它，可见它正好处在某个判断的边界上。
debug.discards: 已丢弃。
debug.notWritten: 这个片元随后没有通过某项测试，所以它的颜色没有写入。
debug.cut: 这次运行太长，无法完整记录，所以只显示到记录下的最后一步。
debug.stage: 着色器
debug.fragment: 片元
debug.vertex: 顶点 {id}
debug.back: 后退
debug.in: 步入
debug.over: 步过
debug.problem: 第一个问题
debug.noProblem: 这次运行没有 NaN，也没有未定义的结果。
debug.steps: 逐步查看这次运行
debug.step: 第 {step} 步，共 {count} 步
debug.code: 着色器及其各行的值。下方向键步过，右方向键步入，上或左方向键后退。
debug.rounds: 共 {count} 圈
debug.round: 第 {round} 圈
debug.calls: 调用 {name}
debug.loopEnd: 循环结束。
debug.nan: 这个值不是数（NaN），由它算出的值也都不是。
debug.draw: 显示为图像
debug.undraw: 隐藏图像
debug.range: "`{name}` 在这次绘制中的范围："
debug.rangeOf: "{low} 到 {high}"
debug.rangeNone: 可见的片元都没有执行到这一行。
debug.rangeNan: 粉色表示 NaN 或无穷大。
debug.blended: 它由各顶点的值按这个像素的权重混合而成：
debug.flat: 它是 `flat` 的，所以只取最后一个顶点的值：
debug.texels: "`{label}`，{width} × {height}，{filters}。混合了这些纹素："
debug.texel: "{x}, {y}"
debug.texelLevel: "第 {level} 级的 {x}, {y}"
debug.texelHistory: 这个纹素的来历
debug.earlier: 它读取了先前通道的结果：
debug.depthOnly: 这个目标没有颜色，所以着色器无需给出任何值。深度由 GPU 自行写入。
face.0: "+x"
face.1: "−x"
face.2: "+y"
face.3: "−y"
face.4: "+z"
face.5: "−z"
