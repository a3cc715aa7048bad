# Model-translated from the English text.
cause.limit.triangles: 模型的三角形数超过了 {0}00 万个的上限
cause.model.not_obj: 其中没有顶点和面，因此不是 OBJ 模型
cause.model.no_faces: 模型没有面，而点、线和曲线无法显示
cause.model.no_area: 各个面的面积都为零，没有可显示的内容
cause.model.number: “{0}”不是数字
cause.model.too_large: 数字 {0} 超过了 10¹⁵ 的上限
cause.model.count: “{0}”后面有 {1} 个数字，而通常应有 {2} 个
cause.model.corner: “{0}”不是面的一个角，正确的写法如 7、7/2 或 7/2/5
cause.model.index: 某个面用到了第 {1} 个“{0}”，但一共只有 {2} 个，且从 1 开始编号
cause.model.broken_faces: 有角缺少位置的面已略去（共 {0} 个）
cause.model.normals: 无法使用的法线已改为根据面来计算
cause.model.lines: 线已略去
cause.model.points: 点已略去
cause.model.curves: 自由曲线和曲面已略去
cause.model.thin_faces: 少于三个角的面已略去
cause.model.statement: “{0}”语句已略去
cause.model.material: 模型引用的 MTL 文件中都没有材质“{0}”
cause.model.property: “{0}”已略去，因为只绘制材质的颜色和颜色纹理
cause.model.no_uvs: 没有可用纹理坐标的面绘制时不带纹理
cause.model.alpha: 纹理的透明部分按不透明绘制
