# Model-translated from the English text.
cause.sheet.guess: 单元格看起来是 {0} × {1} 像素；如果不对，请设置单元格大小
cause.sheet.guess_spaced: 单元格看起来是 {0} × {1} 像素，边距为 {2}，间距为 {3}；如果不对，请设置单元格大小
cause.sheet.no_guess: 未能从中辨认出单元格，所以在设置单元格大小之前，整张图算作一帧
cause.sheet.format: 无法读取 .{0} 文件，请把精灵表导出为图片加 JSON、libGDX 图集或 Sparrow XML
cause.sheet.not_a_sheet: 其中没有“frames”列表，所以不是 Aseprite 或 TexturePacker 的 JSON
cause.sheet.no_frames: 帧列表是空的
cause.sheet.no_frame: 没有名为“{0}”的帧
cause.sheet.number: 它是 {0}，而不是 {1} 到 {2} 之间的数
cause.sheet.outside: 这一帧延伸到 ({0}, {1})，超出了 {2} × {3} 像素的图片
cause.sheet.direction: 它是 {0}，而不是 forward、reverse、pingpong 或 pingpong_reverse
cause.sheet.embedded: 内嵌的图片不是有效的 Base64
cause.sheet.other_size: 图片应为 {0} × {1} 像素，实际却是 {2} × {3} 像素，所以各帧可能切得不对
cause.sheet.polygons: 按多边形打包的帧会画成矩形，所以可能露出相邻帧的一部分
cause.sheet.animations: 只能读取由帧名组成的动画表，所以这些动画已跳过
cause.sheet.slices: 切片已跳过，除非恰好只有一个切片带轴心点
cause.sheet.slice_pivot: 各帧按这个切片的轴心点对齐
cause.sheet.limit.frames: 共有 {0} 帧，上限是 {1}
cause.sheet.limit.steps: 所有动画加起来超过了 {0} 帧的上限
cause.sheet.limit.pictures: 这张精灵表有 {0} 张图片，上限是 {1}
cause.sheet.limit.joined: 它的各张图片拼在一起后，超过了每边 {0} 像素的上限
cause.sheet.negative: 这一帧的尺寸是负数
cause.sheet.flaws_skipped: 精灵表已略过这些有误的值显示
cause.sheet.tag_short: 标签“{0}”从第 {1} 帧到第 {2} 帧，但精灵表中只有其中的 {3} 帧，因此只播放这些帧
cause.sheet.tag_empty: 标签“{0}”从第 {1} 帧到第 {2} 帧，而精灵表中没有这些帧，已跳过
cause.sheet.other_picture: 找不到“{0}”，因此把“{1}”当作它的图片
cause.sheet.flipped: 标记为翻转的帧按它们在图片中的原样显示
cause.sheet.frames_reduced: 它的各帧为 {0} × {1} 像素，为放进一张纹理已缩小到 {2} × {3} 像素
cause.sheet.frames_lost: 它的 {1} 帧中只能读出前 {0} 帧，其余的已损坏或被截断
cause.sheet.not_sparrow: 其中没有“SubTexture”元素，所以不是 Sparrow 或 Starling 的 XML
cause.sheet.sparrow.size: 这一帧没有宽度和高度
cause.sheet.sparrow.number: 它的 {0} 是“{1}”，而不是像素数
cause.sheet.atlas.bounds: 区域“{0}”既没有“bounds”，也没有“xy”和“size”
cause.sheet.atlas.numbers: 它的 {0} 是“{1}”，而应当是 {2} 个数
cause.sheet.atlas.rotate: 它的旋转是“{0}”，而不是 true、false、90、180 或 270
cause.sheet.limit.animation: 它有 {0} 帧，每帧 {1} × {2} 像素，这种尺寸的上限是 {3} 帧
