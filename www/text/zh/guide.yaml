# Model-translated from the English text.
guide.sections: 小节
guide.step: "第 {number} 节：{title}"
guide.present: 演示
guide.present.about: 把各小节作为幻灯片全屏放映
guide.before: 先读
guide.after: 接着读
guide.takeHome: 带回去动手
guide.takeHome.about: 这项技术另有一个简短的网页版本，只用原生 WebGL2 和 JavaScript，不依赖任何东西。用浏览器打开即可运行，用编辑器打开即可阅读和修改。其中的注释是英文的。
guide.takeHome.save: 下载 {file}
guide.allControls: 全部控件
guide.fewControls: 只看本节的控件
guide.toControls: 转到本节的控件
guide.copy: 复制
guide.copyRight: 复制正确的写法
guide.copied: 已复制
guide.notCopied: 浏览器不允许复制，已选中代码
guide.right: 正确
guide.wrong: "错误“{name}”"
paper.open: 打印讲义
paper.about: 讲义包含每个小节及其插图，练习留有作答的空白。其中不含你自己的答案。
paper.choice.answers: 附上答案，另起一页
paper.choice.light: 插图用浅色背景，以节省墨水
paper.print: 打印
paper.cancel: 取消
paper.drawing: 正在绘制插图…
paper.late: 这幅插图尚未就绪。请使用本课的“打印”按钮。
paper.failed: "无法绘制插图。{cause}"
paper.own: 打印时的画面，使用了你自己的着色器、文件或文字。
paper.figures: 插图
paper.figures.light: 使用浅色背景，因此屏幕上的白线在这里是深色的。
paper.live: 可交互的插图见
paper.exercise: 练习 {number}
paper.kind.predict: 预测
paper.kind.set: 选择设置
paper.kind.write: 编写函数
paper.kind.fix: 找出错误
paper.answer: 答案
paper.why: 理由
paper.range: "{min} 至 {max}"
paper.setting: "{name}：{value}"
paper.between: "；"
paper.on: 开
paper.off: 关
paper.terms: 术语表
paper.hints: 提示
paper.answers: "答案：{title}"
