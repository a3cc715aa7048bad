# Model-translated from the English text.
title: 分享本课
close: 关闭
preview: 学生在嵌入页中看到的样子
ui: 布局
ui.usual: "常规：链接带课文，嵌入不带"
ui.controls: "画面和控件"
ui.canvas: 仅画面
ui.full: 连同课文
ui.present: 幻灯片
controls: 学生可用的控件
all: 全选
none: 全不选
buttons: "本课的按钮"
link: 链接
link.about: 用于消息或幻灯片。
iframe: 内嵌框架
iframe.about: 粘贴到课程页面的 HTML 编辑器中。
element: 自定义元素
element.about: 用于你自己的网站。
copy: 复制
copy.named: 复制：{name}
copied: 已复制。
denied: 浏览器不允许复制。文字已选中，请按 Ctrl+C 或 ⌘C。
png: 保存为 PNG
svg: "保存 SVG"
width: "插图宽度（像素）"
width.refused: "宽度必须是 1 到 {max} 之间的整数像素。"
light: 浅色背景
file: 下载为单个文件
file.progress: "正在下载整套课程：已下载 {megabytes} MB…"
file.stopped: "下载已取消。"
file.done: "{name} 已保存到下载目录。"
cancel: "取消"
file.about: 这个文件包含整套课程、当前状态和你打开的文件，可离线使用。
caution.local: 这些地址只在本机有效。要给学生使用，请把整套课程放到网站上再从那里分享，或下载为单个文件。
caution.src: 自定义元素会在它所在页面的网站上查找 src，因此该文件也必须放在那里。
