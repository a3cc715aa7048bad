# Model-translated from the English text.
cause.picture.unknown: 这不是 PNG、JPEG、BMP、WebP 或 GIF 图片
cause.picture.cut_short: 图片不完整，文件在第 {0} 字节处就结束了
cause.picture.no_pixels: 图片尺寸为 {0} × {1} px，没有任何像素
cause.picture.png: PNG 已损坏（{0}）
cause.picture.too_little: 像素数据声明有 {1} 字节，解压后却只有 {0} 字节
cause.picture.undecoded: 浏览器无法解码这张图片，它已损坏或属于少见的类型
cause.picture.reduced: 图片尺寸为 {0} × {1} px，本设备的一张纹理容纳不下，因此已缩小到 {2} × {3} px
cause.picture.heavy: 图片尺寸为 {0} × {1} px，为节省内存已缩小到 {2} × {3} px
