# Model-translated from the English text.
cause.heights.reduced: 高度图尺寸为 {0} × {1} px，因此缩小后绘制，每边最多 {2} 个顶点，但统计和保存仍按原尺寸进行
cause.heights.alpha: 浏览器会舍入半透明像素的灰度，并把全透明像素变成黑色；PNG 不受此影响
cause.heights.coloured: 这张图片不是灰度图；如果它是把高度打包进红、绿、蓝的地图瓦片，请把“高度的存储方式”（encoding）设为 Terrain-RGB 或 Terrarium
cause.heights.spread: 它的高度从 {0} 到 {1}，分别当作黑色和白色，其间分为 65,536 级
cause.heights.gaps: 有 {0} 个像素没有数据，因此放在最低高度
cause.heights.no_data: 它的像素全都没有高度数据
cause.heights.raw.bytes: 它没有文件头，因此按 {0} × {1} 个 8 位高度读取
cause.heights.raw.little: 它没有文件头，因此按 {0} × {1} 个 {2} 位高度（小端序）读取
cause.heights.raw.big: 它没有文件头，因此按 {0} × {1} 个 {2} 位高度（大端序）读取
cause.heights.raw.size: 它没有文件头，而它的 {0} 字节凑不成正方形的高度图；如果它不是正方形，请把尺寸写进文件名，例如 land_513x257.r16
