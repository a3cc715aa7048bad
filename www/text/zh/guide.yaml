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
