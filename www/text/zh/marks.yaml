# Model-translated from the English text.
handIn.about: 你在所有课程中的练习答案都保存在同一个文件里。可以把它交给老师，也可以在另一台电脑上打开它，接着往下做。
handIn.name: 你的姓名
handIn.save: 保存我的答案
handIn.open: 打开已保存的文件…
handIn.count: 已作答 {count} 道练习，通过 {passed} 道。
handIn.none: 你还没有在这里做过练习。
handIn.needsName: 请先填写姓名，老师才知道这是谁的答案。
handIn.saved: 已保存为 {file}。
handIn.opened: 已把 {file} 并入你在这里的作答。两边不同的地方，两份草稿都会保留。
handIn.refused: 未能打开 {file}。{why}
handIn.skipped: 当前版本无法识别以下内容，已略过：{names}。
handIn.notKept: 此浏览器无法保存它们，请留好这个文件。
handIn.empty: 文件是空的。
handIn.other: 它不是 framelab 的答案文件。
handIn.damaged: 文件已损坏或不完整（{cause}）。
handIn.tooLarge: 它超过了 {most} MB，答案文件不会这么大。
handIn.newer: 它的版本是 {version}，需要更新的 framelab。
handIn.lacks: 它不是 framelab 的答案文件，或者其中的“{field}”已损坏。
handIn.otherCourse: 它属于课程“{its}”，而这里是“{course}”。

platform.score: 课程平台已收到你的成绩：{score} 分（满分 100）。
platform.tooLong: 你的部分代码太长，平台存不下，只保存在此浏览器中。
platform.refused: 课程平台没有接收你的成绩。请刷新页面，重新发送。
platform.unread: 无法把你的作答发送到课程平台：{why}
platform.notResumed: 无法恢复课程平台保存的草稿：{why}
