# Model-translated from the English text.
opening: 正在打开文件…
opening.stopped: 已停止打开文件。
saving: 正在写入文件…
saving.stopped: 已停止写入文件。
cancel: 取消
refused: 未能打开 {file}：{why}。
refused.all: 未打开任何文件：{why}。
noted: 已打开 {file}，但请注意：{notes}。
unsaved: 未能写入文件：{why}。
saved_without: 使用此文件前请注意：{notes}。
save_anyway: 保存
find: 选择 {name}…
several: 有 {count} 个文件可以在本课中打开。
which: 要打开的文件
open: 打开
no_files: 课程 {id} 不能打开文件。
no_format: 课程 {id} 不能导出“{format}”。可用的格式有 {formats}。
too_tall: "这种形状的插图最宽为 {most} 像素。"
not_light: "“{format}”没有浅色背景。只有 figure-png 和 figure-svg 才有。"
boolean: "true 或 false"
at: 在 {place} 处
located: "{where}，{text}"
comma: ，
semicolon: ；
more: 另有 {count} 项

cause.argument: loadFiles 需要一个列表，其元素为 File，或带有 path 和 Uint8Array 类型 data 的对象
cause.nothing_to_open: 其中没有本课能打开的文件类型，本课打开的是{wanted}
cause.unreadable: 浏览器无法读取它（{0}）
cause.crashed: 读取程序内存不足或遇到错误（{0}）
cause.empty: 文件是空的
cause.not_text: 这不是文本文件
cause.cut_short: 文件不完整
cause.inflates: 数据解压后超过了声明的 {0} 字节
cause.companion.missing: 缺少它所需的文件“{0}”
cause.companion.ambiguous: 它所需的文件“{0}”既可能是 {1}，也可能是 {2}
cause.src.origin: src 只接受与本页面同源的路径
cause.src.failed: 无法下载（{0}）
cause.limit.file: 文件超过了 {0} MB 的上限
cause.limit.drop: 这些文件解压后合计超过了 {0} MB 的上限
cause.limit.files: 文件数量超过了 {0} 个的上限
cause.limit.image: 图片为 {0} × {1} 像素，而每边的上限是 {2} 像素
cause.zip.cut_short: 这不是 zip 文件，或者文件不完整
cause.zip.damaged: zip 文件已损坏或已加密
cause.zip.checksum: 校验和不符，zip 文件已损坏或已加密
cause.zip.method: 它使用 {0} 压缩，而目前只支持 Deflate
