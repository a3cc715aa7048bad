# Model-translated from the English text.
wanted.model: " OBJ 或 glTF 模型（.obj、.gltf 或 .glb）"
wanted.map: " Tiled 地图（.tmx、.tmj 或 .json）"
wanted.level: " Tiled 地图（.tmx、.tmj 或 .json）或 CSV 网格"
wanted.picture: 图片，例如 PNG 或 JPEG
wanted.model_or_picture: " OBJ 或 glTF 模型（.obj、.gltf 或 .glb），或 PNG、JPEG 等图片"
wanted.panorama: " Radiance 全景图（.hdr）"
wanted.lit_model: " OBJ 或 glTF 模型（.obj、.gltf 或 .glb），或 Radiance 全景图（.hdr）"
wanted.rigged_model: " OBJ 或 glTF 模型（.obj、.gltf 或 .glb）"
wanted.heights: 高度图，例如灰度 PNG
wanted.sheet: 精灵表：一幅图片，可附带描述各帧的文件

cause.wrong.picture: 这是图片（{1}），而本课打开的是{wanted}
cause.wrong.map: 这是 Tiled 地图（{1}），而本课打开的是{wanted}
cause.wrong.tileset: 这是 Tiled 图块集（{1}），而本课打开的是{wanted}
cause.wrong.grid: 这是数字网格（{1}），而本课打开的是{wanted}
cause.wrong.model: 这是三维模型（{1}），而本课打开的是{wanted}
cause.wrong.panorama: 这是 Radiance 全景图（{1}），而本课打开的是{wanted}
cause.wrong.materials: 这是模型的材质列表（{1}），而本课打开的是{wanted}
cause.wrong.sheet: 这是精灵表的描述文件（{1}），而本课打开的是{wanted}
cause.wrong.media: 这是声音或视频（{1}），而本课打开的是{wanted}
cause.wrong.spreadsheet: 这是电子表格（{1}），而本课打开的是{wanted}
cause.wrong.document: 这是文档（{1}），而本课打开的是{wanted}
cause.wrong.web_page: 这是网页（{1}），而本课打开的是{wanted}
cause.wrong.binary: 这是类型未知的二进制数据，而本课打开的是{wanted}
cause.wrong.text: 这是其他类型的文本，而本课打开的是{wanted}
cause.wrong.archive: 这是压缩包（{1}），而这里只能查看 zip 的内容，请先解压；本课打开的是{wanted}
