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

cause.limit.values: 其 JSON 中的值超过了 {0}00 万个的上限
cause.limit.items: 其数量超过了 {0}00 万个的上限
cause.limit.vertices: 某个网格的顶点数超过了 {0}00 万个的上限
cause.limit.reads: 其变形目标、关节和稀疏访问器的值合计超过了 {0}00 万个的上限
cause.limit.textures: 纹理太多或合计太大，因此前 {0} 个之后的已略去
cause.gltf.unknown: 这不是 glTF 模型，glTF 应是写明了“asset.version”的 JSON
cause.gltf.version: 这是 glTF {0}，而这里只能读取 glTF 2.0
cause.gltf.no_json: 文件已损坏，它的第一个数据块不是 JSON
cause.gltf.required: 读取它需要 {0}，而这里不支持；请关闭该项后重新导出
cause.gltf.value: 它是 {0}，而 glTF 不允许此处取这个值
cause.gltf.index: 它用到了“{0}”，但一共只有 {1} 个，且从 0 开始编号
cause.gltf.beyond: 它一直用到第 {0} 个字节，而数据只有 {1} 个字节
cause.gltf.too_few: 它有 {0} 个元素，而需要 {1} 个
cause.gltf.no_data: 它没有说明数据在哪里
cause.gltf.base64: 其内嵌数据不是有效的 Base64
cause.gltf.sparse: 其稀疏索引不是递增的整数
cause.gltf.cycle: 该节点是它自己的祖先
cause.gltf.no_meshes: 场景中没有网格，没有可显示的内容
cause.gltf.no_positions: 没有位置的图元已略去
cause.gltf.vertex: 某个面用到了顶点 {0}，但一共只有 {1} 个，且从 0 开始编号
cause.gltf.uv: 不是数字的纹理坐标按 0 处理
cause.gltf.joint: 有关节不在场景中，因此显示网格时不使用骨骼
cause.gltf.scenes: 它有 {0} 个场景，只显示默认的那个
cause.gltf.extension: 扩展 {0} 已略去
cause.gltf.animations: 动画不会播放
cause.gltf.cameras: 它的相机不会使用
cause.gltf.unshown: 只绘制材质的基础色及其纹理，不绘制 {0}
cause.gltf.alpha: 透明材质按不透明绘制
cause.gltf.wrap: 只沿一个轴钳制的纹理，在远远超出边缘的地方会被拉伸
cause.gltf.other_coordinates: 纹理坐标与材质的第一张贴图不同的贴图被略去
cause.model.no_rig: 模型没有蒙皮，也没有可播放的动画，因此静止不动
cause.gltf.no_clips: 模型有蒙皮，但没有可播放的动画，因此静止不动
cause.gltf.morphing: 变形目标的动画被略去
cause.gltf.influences: 每个顶点只跟随权重最大的四个关节
cause.gltf.times: 它的关键帧时间出现倒退，因此被略去
cause.limit.joints: 需要摆姿势的节点或关节超过了 {0},000 个的上限
cause.limit.keys: 超出 {0} 百万上限的关键帧被略去
cause.limit.clips: 前 {0} 段之后的动画被略去
