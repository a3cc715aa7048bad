# Model-translated from the English text.
site.tagline: 一帧一帧，看懂游戏图形
site.intro: 2D 与 3D 游戏经典技术的交互式课程。随时暂停任意一帧，拖动画面中的物体，打开经典错误，再亲手写出这项技术，当场检查对错。
site.search: 搜索课程
site.noMatch: 没有与“{query}”匹配的课程。
site.lessons: 全部课程
site.previous: ← 上一课
site.next: 下一课 →
site.theme: 切换浅色与深色
site.otherLanguage: English
site.chapter: 第 {number} 章
site.footer: 基于 Rust、WebAssembly 和 WebGL2。依 MIT 许可证可自由使用和嵌入。公式字体为 STIX Two Math，依 SIL 开放字体许可证使用。中文由模型翻译，未经人工审校。
site.courseFooter: 本课程使用 framelab 制作，framelab 以 MIT 许可证免费提供。公式字体为 STIX Two Math，采用 SIL Open Font License。
site.noScript: 课程需要 JavaScript。请为本站启用后重新加载。
site.noElement: framelab.js 未能加载。请检查网络连接并重新加载页面。

site.paths: 选一条学习路线
site.yourWork: 你的作业
site.start: 开始 →
site.continue: 继续 →
site.again: 再读一遍 →
site.count: 共 {count} 课
site.tally: 已完成 {done} / {count} 课
site.onPath: "{title}：第 {number} / {count} 课"
site.finished: 已完成
site.sectionsRead: 已读 {read} / {of} 节
site.passed: 已通过 {done} / {count} 道练习
site.total: 全部 {count} 课中，你已完成 {done} 课。
site.forget: 从头开始
site.forgotten: 阅读进度已清除，你自己的作品仍然保留。
site.handIn: 提交你的答案，或把它们带到另一台电脑
site.undo: 撤销

path.game: 做一个 2D 游戏
path.game.about: 从一张图块网格出发，经过精灵与碰撞，直到两个真正能玩的游戏。
path.solid: 从零开始学 3D
path.solid.about: 先学 3D 所需的一点数学，再画出一个三角形，直到有光照和纹理的场景。
path.world: 世界与特效
path.world.about: 掌握 3D 基础之后，造出大地、天空和树木，再加上倒影、描边和火花。
path.light: 现代渲染
path.light.about: 把光当作一种量，再学习阴影、真实的材质、泛光和成百盏灯。
path.motion: 会动的形状
path.motion.about: 让物体转起来，画出光滑的曲线和曲面，再让一个角色活起来。
path.rays: 自己的光线追踪器
path.rays.about: 从噪声和距离开始，最后得到一个亲手写成的路径追踪器。

chapter.games: 2D 游戏
chapter.games.about: 地图、精灵、混合与碰撞，以及用它们做成的两个完整游戏。
chapter.maths: 数学
chapter.maths.about: 向量、矩阵与旋转，数值实时可见。
chapter.pipeline: 渲染管线
chapter.pipeline.about: 从缓冲区里的一个顶点，到经过光照、贴图和混合的像素。
chapter.scenes: 场景
chapter.scenes.about: 用少量三角形造出树林、山脉、天空和镜子。
chapter.fragments: 片元测试
chapter.fragments.about: 决定一个像素不被绘制的四种方法。
chapter.light: 光与材质
chapter.light.about: 作为一种量的光：它从哪里来，表面又如何处理它。
chapter.shapes: 形状与运动
chapter.shapes.about: 由几个点得到的光滑形状、会动的角色，以及来自随机的图案。
chapter.rays: 光线
chapter.rays.about: 从每个像素追踪一条光线而得到的画面。
chapter.physics: 物理
chapter.physics.about: 会飞、会弹、会伸缩的东西。
chapter.own: 自己动手
chapter.own.about: 一张白纸，用来写课程里没有的着色器。
