# Model-translated from the English text.
loading: 正在加载…
seeking: 正在运行到链接所指的时刻…
cancel: 停在这里
retry: 重试
reload: "重新加载页面"
download.cancel: "取消"
dismiss: 关闭提示
play: 播放
pause: 暂停
step: 前进一个时间步
restart: 重新开始
fullScreen: 全屏
fullScreen.denied: 浏览器不允许在此处全屏。
copyLink: 复制链接
copyLink.done: 链接已复制。
copyLink.denied: 浏览器不允许复制。请从这里复制链接。
copyLink.field: 当前状态的链接
share: 分享或嵌入
controls: 控件
presets: 预设
pitfalls: 经典错误
pitfall.staged: "为了显示这个错误，更改了以下设置。{settings}。"
pitfall.idle: "在当前设置下看不到“{pitfall}”。它需要{settings}。"
pitfall.show: "显示它"
pitfall.overrides: "由错误“{pitfall}”决定。"
setting: "{label}：{value}"
switch.0: "关"
switch.1: "开"
semicolon: "；"
reset: "重置控件"
reset.done: "控件已重置。"
reset.undo: "恢复我的设置"
formulas: 实时公式
formulas.edited: "正在运行修改过的着色器。这里的公式和数值描述的是原版。"
pad: 游戏按键
handle: "{name}。可拖动，或使用方向键。"
exactly: 精确值：{label}
inFormula: 公式中的{label}
scrub: 左右拖动，或单击后输入
yaw: 偏航
pitch: 俯仰
distance: 距离
list.item: "{label}：第 {number} 项"
list.add: 添加一项
list.up: 上移：{name}
list.down: 下移：{name}
list.remove: 删除：{name}

openFile: 打开你自己的文件
file: 你自己的文件
file.open: 打开…
file.folder: 文件夹…
file.close: 恢复内置内容
file.drop: 松开即可打开
file.restored: "正在显示你之前打开的 {file}。"
file.restored.undo: "显示原版"
file.earlier: "之前的文件…"
file.save: 另存为：
file.kind.level: 拖入 Tiled 地图及其图块集、CSV 网格、文件夹或 zip。
file.kind.map: 拖入 Tiled 地图及其图块集、文件夹或 zip。
file.kind.sheet: "拖入精灵图集（如有 JSON、.atlas 或 XML 请一并拖入）、.aseprite 文件或动图。"
file.kind.heights: "拖入高度图：图片、TIFF 或 .r16 文件。16 位保留的细节最多。"
file.kind.model: 拖入 OBJ 或 glTF 模型及其用到的文件。
file.kind.panorama: 拖入 Radiance .hdr 全景图。
file.kind.lit_model: 拖入 glTF 或 OBJ 模型、Radiance .hdr 全景图，也可以先后拖入两者。
file.kind.rigged_model: 拖入带蒙皮和动画的 glTF 模型及其用到的文件。
file.kind.picture: "拖入 PNG、JPEG、WebP、AVIF、BMP、TGA 或 SVG 图片。"
export.tmx: TMX
export.tmj: JSON
export.csv: CSV
export.map-png: 图片
export.atlas-png: 图集
export.height-png: 16 位 PNG
print.unloaded: "本课尚未加载，这里是它的默认画面。请再打印一次，或打开"

work.restored: "正在显示你保存在这个浏览器里的作品。"
work.restored.undo: "显示原版"
work.aside: "这是原版。你对它的修改仍然保存着。"
work.aside.undo: "显示我的作品"
work.versioned: "你之前的作品保存在“早先的版本”里。"
work.earlier: "早先的版本…"
work.merged: "已合并你在另一个标签页或嵌入课程中做的修改。"
work.damaged: "你在这里保存的作品已损坏。它已另行保留，现在显示的是原版。"
work.newer: "你在这里保存的部分作品来自更新版本的 framelab，已原样保留。"
unsaved.refused: "未保存：浏览器的存储已满或已关闭。"
unsaved.off: "未保存：本页不存储任何内容。"
unsaved.newer: "未保存：这里已有更新版本保存的作品。"
unsaved.frame: "未保存：这个浏览器不会长期保留嵌入页面的作品。"
unsaved.download: "下载"

inspect: 检查
view.depth: 深度缓冲区
view.stencil: 模板缓冲区
view.overdraw: 过度绘制
view.draw: 停在第 {draw} 次绘制之后
view.reset: 回到完整画面

edits.offer: 此链接带有修改过的着色器（{paths}），尚未运行。
edits.run: 运行它们
edits.read: "先看看代码"
edits.linked: "正在运行链接中修改过的着色器。"
edits.aside: "正在运行原版着色器。你自己的修改仍然保存着。"
edits.own: "回到我的修改"
edits.restored: "正在运行你对本课着色器的修改，它们保存在这个浏览器里。"
edits.suspended: 图形上下文已丢失，修改过的着色器可能导致这种情况。你的修改仍然保留，但现在使用原始着色器绘制。
edits.resume: 重新运行我的修改
edits.original: 使用原始着色器
edits.broken: 修改后的着色器无法编译，现在使用原始着色器绘制。{cause}
edits.unreadable: 无法读取链接中的着色器修改：内容被截断、过大，或来自更新的版本。
edits.error: "{path} 第 {line} 行：{message}"
edits.variant: "{message}（定义了 {variant} 时）"
edits.partly: "修改过的着色器在当前设置下无法编译，部分画面改用原版绘制。{cause}"
edits.version: "#version 必须在第一行，它上面不能有注释或空行"
edits.stray.noBreak: "这里是不换行空格（{code}），GLSL 需要普通空格"
edits.stray.space: "这里是特殊空格（{code}），GLSL 需要普通空格"
edits.stray.invisible: "这里有一个不可见字符（{code}），GLSL 不允许使用"
edits.stray.alike: "“{character}”（{code}）只是看起来像“{meant}”，GLSL 不允许使用"
edits.stray.foreign: "GLSL 只允许在注释中使用“{character}”（{code}）"
edits.unknownPath: 本课没有着色器“{path}”。现有的是 {paths}。
edits.notText: 着色器的源代码必须是字符串。
edits.tooLong: 修改过的着色器合计超过 256 KB。

link.badValue: "{name} 不能是“{value}”，应为{expected}。"
link.unknownName: 课程 {lesson} 没有参数“{name}”。
link.noSection: "本课没有名为“{name}”的小节。现有的小节是：{sections}。"
link.noExercise: "本课没有名为“{name}”的练习。现有的练习是：{exercises}。"
link.tooLong: 链接超过 256 KB，其中的设置已被忽略。
link.noFile: 链接无法携带本地文件 {file}，打开后显示的是内置内容。如需连同文件一起发送，请使用“分享”中的“下载为单个文件”。
link.noEdits: 链接无法携带你的编辑。如需发送，请使用“分享”中的“下载为单个文件”。
link.noTick: "链接最多只能到第五分钟（第 36,000 拍），所以它显示的是那一刻而不是现在。要保留当前画面，请在“分享”中保存 PNG。"
link.noReplay: "途中的操作太多，链接装不下，所以它显示的会是另一幅画面。要保留当前画面，请在“分享”中保存 PNG。"
link.badReplay: "无法读取链接中的 replay：它不完整或来自更新的版本。画面可能与发送者看到的不同。"
link.noDraw: "链接要求停在绘制“{name}”之后，但当前视图没有这次绘制。现在显示整帧。"
expected.float: 从 {min} 到 {max} 的数
expected.int: 从 {min} 到 {max} 的整数
expected.bool: 数字 1 或 0
expected.choice: 以下之一：{choices}
expected.some: "{choices} 中的任意几项，用逗号分隔"
expected.color: 形如 f7c208 的颜色
expected.vector: 以逗号分隔的 {count} 个数，每个从 {min} 到 {max}
expected.camera: 偏航角（±360 以内）、俯仰角（{low} 到 {high}）和距离（{min} 到 {max}）
expected.text: 至多 {max} 个字符
expected.list: 至多 {max} 项，形如 {choices}，以逗号分隔，数值在 ±360 以内
refused.params: setParams 需要一个由名称和值组成的对象。
refused.control: "“{label}”应为{expected}。"
refused.value: "{name} 需要数字、布尔值、字符串，或由它们组成的数组。"

fault.webgl: 本课需要 WebGL2，但浏览器未能提供。请在浏览器设置中开启图形加速，或使用较新的 Chrome、Edge、Firefox 或 Safari。
fault.download: 无法下载 {path}（{cause}）。请检查网络连接后重试。
fault.stalled: "无法下载 {path}：服务器不再发送数据。请检查网络后重试。"
fault.cancelled: "下载已取消。"
fault.gone: "服务器上已经没有 {path}。网站可能已更新，请重新加载页面。"
fault.mismatch: "本课的文件互不匹配。网站可能已更新，请重新加载页面。"
fault.webPage: "服务器发来的不是 {path}，而是一个网页，例如登录页。请先登录网站或网络，再重新加载页面。"
fault.damaged: "收到的 {path} 不完整或已损坏。请重试。"
fault.invalid: "收到的 {path} 不完整或已损坏。请重试；如果一直如此，可能是浏览器太旧。"
fault.memory: "浏览器的内存不足以再打开一课。请关闭其他标签页后重试。"
fault.otherOrigin: 无法下载 {path}（{cause}）。跨站使用或在沙盒框架中使用时，服务器必须发送 Access-Control-Allow-Origin 响应头。
fault.fromDisk: 浏览器不允许磁盘上的页面加载 {path}。请改为打开 framelab.html，或通过 HTTP 提供此文件夹。
fault.compile: "浏览器拒绝运行本课的 WebAssembly（{cause}）。如果网站设有内容安全策略，其 script-src 需要包含 'wasm-unsafe-eval'。"
fault.panic: 本课遇到程序错误，已停止运行。其他课程不受影响。（{cause}）
fault.lost: 浏览器不断收回图形上下文。请关闭其他标签页后重试。
fault.closed: 课程已关闭。
fault.unknownLesson: 没有课程“{id}”。最接近的是 {nearest}。
fault.noLesson: 未指定课程。可以试试 {nearest}。
handIn: 提交你的答案
