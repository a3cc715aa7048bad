# Model-translated from the English text.
title: 检查器
tab.pixel: 像素从何而来？
tab.draws: 绘制调用
tab.source: 源代码
tab.shaders: 编辑着色器

pass: 渲染通道
pass.title: 第 {pass} 个通道：{name}
pass.face: "{name}的 {face} 面"
face.0: "+x"
face.1: "−x"
face.2: "+y"
face.3: "−y"
face.4: "+z"
face.5: "−z"

buffer: 要显示的缓冲区
buffer.color: 颜色
buffer.depth: 深度
buffer.stencil: 模板
buffer.overdraw: 过度绘制
legend.near: 近
legend.far: 远（按实际距离）
legend.cleared: 未写入
legend.stencil: 取值：
legend.overdraw: 写入的片元数：
legend.more: 等，最大为 {most}

scrubber: 逐个查看绘制调用
scrubber.at: 到第 {draw} 次绘制为止：{label}
scrubber.whole: 完整的一帧，共 {count} 次清除和绘制。向左滑动可逐步回退。
draws.choose: 选择一次绘制，这一帧就停在那里。粉色线圈出它写入的区域，虚线圈出它覆盖到、却被某项测试拦下的区域。
details.state: 状态
details.uniforms: Uniform 变量
details.textures: 纹理
details.calls: GL 调用
state.off: 关闭
state.picture: 画面
state.target: 绘制目标
state.clears: 清除
state.scissor: 剪裁测试
state.stencil: 模板测试
state.depth: 深度测试
state.depthWrites: "{func}，写入深度"
state.depthKeeps: "{func}，不写入深度"
state.blend: 混合
state.cull: 剔除
state.culls: "{face}；正面为 {winding}"
state.colorMask: 颜色写入
state.shaders: 着色器

pixel.picker: 像素拾取器。方向键每次移动 1 个像素，按住 Shift 则移动 16 个。
pixel.how: 点击画面，之后可用方向键逐像素移动。
pixel.place: 像素
pixel.away: （纵深 {distance}）
pixel.debug: 调试
pixel.elsewhere: 对画面其他部分的清除：{count} 次
pixel.goTo: 让这一帧停在此次绘制之后
outcome.cleared: 已清除
outcome.written: 已写入
outcome.culled: 被剔除
outcome.scissor: 被剪裁
outcome.discarded: 被丢弃
outcome.stencil: 未通过模板测试
outcome.depth: 未通过深度测试

many: 它有 {total} 个片元落在这里：{tally}。
fate.culled: "{count} 个被剔除"
fate.scissor: "{count} 个被剪裁"
fate.discarded: "{count} 个被丢弃"
fate.stencil: "{count} 个未通过模板测试"
fate.depth: "{count} 个未通过深度测试"
fate.written: "{count} 个已写入"
clear: 将{set}。
clear.color: 颜色设为 {value}
clear.depth: 深度设为 {value}
clear.stencil: 模板值设为 {value}
clear.leftOver: 模板缓冲区未被清除，其值仍为 {value}。
scissor: 该像素在剪裁框之外。剪裁框大小为 {width} × {height}，位于从左下角算起的 ({x}, {y})。
culled.BACK: 覆盖该像素的只有背面，而背面被剔除了。正面的绕序为{winding}。
culled.FRONT: 覆盖该像素的只有正面，而正面被剔除了。正面的绕序为{winding}。
culled.FRONT_AND_BACK: 正面和背面都被剔除了。
winding.CCW: 逆时针
winding.CW: 顺时针
discarded: 片元着色器执行了 discard，因此什么也没有写入。
stencil.passed: 模板测试 {func} 通过：参考值为 {ref}，缓冲区中为 {stored}，{comparison} 成立。
stencil.failed: 模板测试 {func} 未通过：参考值为 {ref}，缓冲区中为 {stored}，{comparison} 不成立。
stencil.ALWAYS: 模板测试为 ALWAYS，因此通过。
stencil.NEVER: 模板测试为 NEVER，因此未通过。
stencil.written: 模板值由 {before} 变为 {after}。
stencil.off: 模板测试已关闭。
depth.own: 片元的深度
depth.nearest: 最近片元的深度
depth.passed: 深度测试 {func} 通过：{whose} {depth} {relation} 缓冲区中的 {stored}。
depth.failed: 深度测试 {func} 未通过：“{whose} {depth} {relation} 缓冲区中的 {stored}”不成立。
depth.ALWAYS: 深度测试为 ALWAYS，因此通过。
depth.NEVER: 深度测试为 NEVER，因此未通过。
depth.written: 写入深度 {value}。
depth.kept: 不写入深度。
depth.off: "深度测试已关闭，所以已画的内容挡不住它。"
color.masked: 颜色写入已关闭。
color.net: 最终，颜色由 {before} 变为 {after}。
color.replaced: 颜色变为 {after}。
color.blended: 按 {factors} 混合：{sum} ≈ {after}。
color.clamped: "按 {factors} 混合：{sum} ≈ {total}，限制在 0–255 之内后为 {after}。"

source.file: 要阅读的文件
shaders.file: 要编辑的着色器
shaders.editor: 着色器源代码
shaders.edited: "{path}（已修改）"
shaders.reset: 重置
shaders.how: 修改代码，画面随即更新。改动保存在此浏览器中，也会写入链接。
shaders.running: 编译成功，正在用你修改后的代码绘制。
shaders.unset: "已编译，但本课从不设置 `{names}`，所以它一直是 0。在沙盒里，每个 uniform 都会有一个控件。"
shaders.sandbox: 打开沙盒
shaders.failed: "{cause}。目前仍用上一个编译成功的版本绘制。"
shaders.failed.first: "{cause}。正在用原版绘制。"
shaders.partly: "{cause}。在当前设置下，那次绘制使用原版。"
shaders.suspended: "图形上下文曾丢失，正在用原版绘制。输入任何内容即可再次运行你的修改。"
shaders.unused: "编译成功，但当前设置下没有用这个文件绘制任何内容。"
shaders.others: "这个文件是原版。正在运行对其他文件的修改。"
shaders.mend: "替换这类字符"
shaders.own: "回到我的修改"
shaders.earlier: "早先的版本…"

label.clear: 清除
label.sky: 天空
label.ground: 地面
label.the ground: 地面
label.clear the view to the horizon: 把视图清除为地平线的颜色
label.contact shadows: 接触阴影
"label.shadow: the model squashed flat": 阴影：压扁的模型
label.depth of the next ghost: 下一个虚影的深度
