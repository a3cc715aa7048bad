# Model-translated from the English text.
cause.picture.unknown: 这不是 PNG、JPEG、BMP、WebP、GIF、AVIF、SVG、TGA、TIFF 或 Aseprite 图片
cause.picture.cut_short: 图片不完整，文件在第 {0} 字节处就结束了
cause.picture.no_pixels: 图片尺寸为 {0} × {1} px，没有任何像素
cause.picture.too_little: 像素数据声明有 {1} 字节，解压后却只有 {0} 字节
cause.picture.undecoded: 浏览器无法解码这张图片，它已损坏或属于少见的类型
cause.picture.reduced: 图片尺寸为 {0} × {1} px，本设备的一张纹理容纳不下，因此已缩小到 {2} × {3} px
cause.picture.heavy: 图片尺寸为 {0} × {1} px，为节省内存已缩小到 {2} × {3} px
cause.picture.damaged: 这个 {0} 文件已损坏，无法解出像素；请重新保存或下载
cause.picture.first_frame: 只使用了它 {0} 帧中的第一帧
cause.picture.unused_alpha: 它的 alpha 处处为 0，因此按不透明显示
cause.picture.png.header: PNG 已损坏，文件头缺失或无效；请重新保存或下载
cause.picture.png.checksum: PNG 已损坏，这一部分的校验和与内容不符；请重新保存或下载
cause.picture.png.palette: PNG 已损坏，缺少调色板；请重新保存或下载
cause.picture.png.pixels: PNG 已损坏，无法解出像素；请重新保存或下载
cause.picture.png.skipped: PNG 的这一部分校验和有误，已跳过
cause.picture.png.surplus: 最后一行之后多余的字节已忽略
cause.picture.png.no_end: PNG 的结尾缺失，但像素是完整的
cause.picture.svg: 浏览器无法绘制这个 SVG，它的格式有误，或者本页的内容安全策略不允许来自“data:”地址的图片
cause.picture.svg.size: 有一个 SVG 没有给出可用的像素尺寸，因此按 {0} × {1} px 绘制
cause.picture.svg.links: SVG 中只是链接而未内嵌的图片已略去
cause.picture.tiff.compression: 这个 TIFF 使用 {0} 压缩；请改用 Deflate、LZW、PackBits 或不压缩保存
cause.picture.tiff.colours: 这个 TIFF 的采样类型很少见；请另存为 8、16 或 32 位的灰度或 RGB
cause.picture.tiff.limit: 这个 TIFF 解压后超过了 {0} MB 的上限
cause.picture.tiff.bands: 它有 {0} 个波段，灰度或颜色之后的波段已忽略
cause.picture.tiff.pages: 只使用了它的第一页
cause.picture.tiff.range: 它的采样值按 {0} 为黑色、{1} 为白色显示
cause.picture.aseprite.chunk: 它的部分标签、切片或图块集已损坏，已跳过
cause.picture.aseprite.cel: 像素不在文件中的单元（例如外部图块集的单元）已略去
cause.picture.aseprite.blend: “{0}”按普通方式逐层混合，因此可能与 Aseprite 中不同
cause.panorama.unknown: 这不是 Radiance 图片，那种文件以“#?RADIANCE”开头
cause.panorama.unsupported: 只能读取 RGBE 格式、各行自上而下排列的 Radiance 图片
cause.panorama.damaged: Radiance 图片已损坏
cause.panorama.shape: 全景图的宽应是高的两倍，所以这幅 {0} × {1} 的图片被拉伸后围在场景四周
