# Model-translated from the English text.
cause.xml.syntax: 这不是有效的 XML（{0}）
cause.xml.entity: 它定义了 XML 实体，而这里不支持实体
cause.limit.map: 它有 {0} × {1} 个格子，而每边的上限是 {2}
cause.limit.cells: 各图层的格子总数超过了 {0} 百万的上限
cause.limit.far: 有格子到原点的距离超过了 {0} 的上限
cause.limit.pixels: 各图片的像素总数超过了 {0} 百万的上限
cause.tiled.unknown: 它既不是 XML 也不是 JSON，所以不是 Tiled 文件
cause.tiled.not_a_map: 这不是 Tiled 地图
cause.tiled.only_a_tileset: 这是图块集，没有可显示的单元格。请把它和用到它的地图一起打开
cause.tiled.not_a_tileset: 这不是 Tiled 图块集
cause.tiled.not_a_template: 这不是 Tiled 模板
cause.tiled.cycle: 引用“{0}”构成了循环引用或连续引用，Tiled 不允许这样做
cause.tiled.choice: 不支持 {0}，只支持：{1}
cause.tiled.layer_type: 不支持“{0}”类型的图层
cause.tiled.cell_count: 共有 {0} 个格子，而声明的大小需要 {1} 个
cause.tiled.not_a_gid: “{0}”不是 gid
cause.tiled.base64: base64 数据已损坏
cause.tiled.packed: 压缩的格子数据已损坏或不完整
cause.tiled.gid: 格子 ({1}, {2}) 的 gid 是 {0}，超出了图块集的范围
cause.tiled.object_gid: 该对象的 gid 是 {0}，超出了图块集的范围
cause.tiled.frame: 略去了一个动画，因为它的图块集中没有 {0} 号图块
cause.tiled.columns: 图块集声明有 {0} 列，而它的图片有 {1} 列，因此编号对应的图块可能与原意不同
cause.tiled.shapes: 形状和文字对象不会绘制（共 {0} 个）
cause.tiled.unused: 地图没有用到的图块因缺少图片而被略去（共 {0} 个，第一个是“{1}”）
cause.tiled.unneeded: 可见的内容都没有用到无法读取的部分，保存的地图仍会保留对它的引用
cause.tiled.strays: 没有对应图块的 gid 会画成红叉，保存时保持原样（共 {0} 个）
cause.tiled.hidden_cells: 隐藏图层“{0}”从该处起留空，保存时也是如此
cause.tiled.ignored: "{0} 在这里无法使用，因此该字段取默认值"
cause.tiled.blend_mode: 不支持混合模式“{0}”，因此该图层按普通方式绘制
cause.tiled.unknown_field: 无法识别“{0}”，因此它不影响画面
cause.tiled.save.atlas: Tiled 需要图片 {0} 与它放在一起。请用“图集”保存该图片，或另存为自带图块的 TMX
cause.tiled.save.embedded: Tiled 1.8 不显示嵌入 JSON 的图片，但能显示嵌入 TMX 的图片
cause.tiled.save.nesting: 它的嵌套超过了 {0} 层的上限，因此能在 Tiled 中打开，但不能在这里打开
cause.tiled.save.field: 字段“{0}”无法写入 XML，已略去
cause.tiled.save.character: XML 无法容纳“{0}”中的控制字符，这些字符已略去
cause.tiled.save.strays: 编号在图片中没有对应图块的格子会存为空（共 {0} 个）
cause.tiled.save.no_atlas: 这张地图没有由单幅图片构成的图块集
cause.csv.no_grid: 其中没有由数字组成的行
cause.csv.id: “{0}”不是图块编号，编号应是 −1 到 {1} 之间的整数
cause.csv.ragged: 这一行有 {0} 个格子，而其他行有 {1} 个
cause.csv.limit: 网格超过了每边 {0} 个格子的上限
cause.csv.title: 已跳过标题“{0}”
cause.csv.blank_row: 已跳过没有数值的行
cause.csv.pictures: 网格附带了 {0} 幅图片，因此改用纯色显示。请只附带一幅，或让它与网格同名
cause.csv.save.no_layer: 这张地图没有图块层
cause.csv.save.one_layer: CSV 只保存图层“{0}”的编号，不含其他图层、图块集、对象和属性
