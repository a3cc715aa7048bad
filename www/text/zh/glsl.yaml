# Model-translated from the English text.
where: "第 {line} 行第 {column} 列：{message}"

source_too_long: 源代码超过了 {limit} KB 的上限。
token_too_long: 名字或数字超过了 {limit} 个字符的上限。
too_many_tokens: 源代码连同宏展开之后，超过了 {limit} 个记号的上限。
nested_too_deep: 这里的嵌套超过了 {limit} 层的上限。请把它拆成几步。
value_too_large: 一个数组或结构体最多只能容纳 {limit} 个数。
too_much_memory: 变量和中间结果合计超过了 {limit} 个数的上限。
too_many_members: 参数最多 {limit} 个，同名函数也是如此。
too_many_variables: 一个着色器的输入、输出和 uniform 合计最多 {limit} 个。
runaway_loop: 这个循环转了 {rounds} 圈，达到了 {limit} 步的上限。请检查它的条件是否有可能变为假。
out_of_steps: 运行达到了 {limit} 步的上限，停在了这里。

comment_not_closed: 这段注释以 `/*` 开头，却没有用 `*/` 结束。
unknown_character: "`{text}` 在 GLSL 中没有意义。注释之外只能用半角的字母、数字和符号。"
bad_number: "`{text}` 不是一个数。float 写作 `1.0`，int 写作 `1`，uint 写作 `1u`，且不能超过 32 位。"
reserved_name: "`{name}` 是语言保留的名字。请换一个。"
old_storage: "`{name}` 是 WebGL 1 的写法。着色器接收的量用 `in`，传出的量用 `out`。"
old_output: "`gl_FragColor` 是 WebGL 1 的写法。请在 `main` 上方声明 `out vec4 color;`，再给它赋值。"
missing_semicolon: "`{after}` 后面少了一个 `;`。"
not_closed: 这个 `{open}` 没有与之配对的 `{close}`。
not_opened: 这个 `{close}` 没有可配对的括号：要么它是多余的，要么前面少了一个左括号。
unexpected: "`{text}` 不能出现在这里。看看它前面是不是少了逗号、运算符之类的东西。"
unexpected_end: 源代码在一条声明的中途就结束了。
braces_as_value: 值不能写在花括号里。请写出它的类型，例如 `vec2(1.0, 2.0)` 或 `float[](1.0, 2.0)`。
not_an_expression: 这里必须是单个表达式，例如 `f(1.0)`，不带分号。

version_not_first: "`#version 300 es` 必须是第一行，上面不能有任何内容。"
version_unknown: 版本必须写作 `#version 300 es`。
directive_unknown: "`#{name}` 不是 GLSL 的预处理指令。"
directive_form: 这条 `#{name}` 里有缺少、多余或放错位置的内容。
directive_without_if: 这条 `#{name}` 没有对应的 `#if`，或者它出现在 `#else` 之后。
directive_expression: 预处理指令只能计算整数，也不能除以零。
error_directive: "`#error` 终止了这个着色器：{text}"
extension_unknown: 这里没有扩展 `{name}`。
macro_unknown: "`{name}` 不是宏。要判断它是否已定义，请写 `defined({name})`。"
macro_redefined: 宏 `{name}` 已经被定义成别的内容了。请先写 `#undef {name}`。
macro_parameters: 宏 `{name}` 的参数必须是互不相同的名字，并用逗号隔开。

unknown_name: "`{name}` 还没有声明。名字必须先声明再使用，而且只在所在代码块的 `}` 之前有效。"
unknown_name_like: "`{name}` 还没有声明。你想写的是 `{other}` 吗？"
declared_twice: "`{name}` 在这里已经声明过了。请换一个名字；如果想给原来的变量赋值，就去掉类型。"
not_a_variable: "`{name}` 不是变量。要调用它，请在后面加上括号：`{name}(…)`。"
not_a_function: "`{name}` 不是函数，不能调用。如果想做乘法，请在括号前写 `*`。"
not_a_type: "`{name}` 不是类型。它后面可能少了运算符或 `;`。"
built_in_name: "`{name}` 是内置函数。请给你的函数换一个名字。"

mismatch: "`{name}` 是 {a:ty}，而 `{other}` 是 {a:other_ty}。两者的类型必须相同。"
mismatch_fix: "`{name}` 是 {a:ty}，而 `{other}` 是 {a:other_ty}。请写成 `{fix}`。"
void_value: "`{name}` 的类型是 `void`，没有值可用。"
operator_types: "`{name}` 是 {a:ty}，而 `{other}` 是 {a:other_ty}。`{operator}` 不能用于这两者。"
operator_type: "`{name}` 是 {a:ty}，`{operator}` 不能用于它。"
float_remainder: "`%` 只能用于整数。对 float 请写 `mod({a}, {b})`。"
compare_vectors: "`{operator}` 只能比较单个的数。比较向量请用 `lessThan` 或 `greaterThan`，再配合 `any` 或 `all`。"
condition_type: 条件必须是真或假，而 `{name}` 是 {a:ty}。请拿它和某个值作比较。
condition_assigns: "`{name}` 是赋值。要作比较，请写 `==`。"
constructor_count: "`{ty}` 一共需要 {wanted} 个数，而这些参数里有 {got} 个。"
constructor_argument: "`{name}` 是 {a:ty}，在这里不能用来构造 {a:made}。"
argument_count: "`{name}` 需要 {wanted} 个参数，而这里给了 {got} 个。"
argument_fix: "`{name}` 是 {a:ty}，而 `{function}` 在这个位置需要 {a:wanted}。请写成 `{fix}`。"
no_overload: "没有 `{name}({got})` 这种形式。它的形式有：{forms}。"

no_member: "`{whole}` 是 {a:ty}，没有 `.{name}`。"
bad_swizzle: "`.{name}` 不是合法的分量选择。最多四个字母，且必须同属 `xyzw`、`rgba` 或 `stpq` 中的一组。"
not_indexable: "`{name}` 是 {a:ty}。只有数组、向量和矩阵可以带下标。"
index_type: 下标必须是整数，而 `{name}` 是 {a:ty}。请写成 `int({name})`。
index_range: 下标是 {index}，但长度是 {length}，所以它必须在 0 到 {last} 之间。
length_method: 只有数组才有 `.length()`，而 `{name}` 是 {a:ty}。求向量的长度请写 `length({name})`。
assign_to_result: "`{name}` 是计算结果而不是变量，不能修改。"
assign_to_const: "`{name}` 是 `const`，不能修改。"
assign_to_uniform: "`{name}` 是 uniform，着色器只能读取它。请先把它复制到你自己的变量里。"
assign_to_input: "`{name}` 是输入，着色器只能读取它。请先把它复制到你自己的变量里。"
assign_repeated: "`{name}` 里有重复的分量，不能给它赋值。"

not_constant: "`{name}` 在这里必须是常量。"
const_without_value: "`{name}` 是 `const`，声明时就必须给出值。"
const_value: "`{name}` 是 `const`，它的值只能用数字、其他常量和内置函数来写。"
global_value: "`{name}` 在所有函数之外，初始值必须是常量。请在函数里给它赋值。"
cannot_initialise: "`{name}` 被声明为 `{storage}`，不能在这里给它赋值。"
void_variable: "`void` 里不能存放任何东西。"
array_size: 数组的大小必须是大于 0 的整数常量，而 `{name}` 不是。
array_unsized: 这个数组的方括号里需要写上大小。
array_of_arrays: 数组的元素不能是数组。请改用一个更长的数组，或者结构体数组。
struct_fields: 结构体必须有 1 到 {limit} 个字段。
struct_here: 这里不能定义结构体。请在上方定义它，再使用它的名字。
global_only: 这种声明只能写在函数之外。它上方可能少了一个 `}`。
qualifier_here: "`{name}` 不能用在这条声明里。"
qualifier_order: "`{name}` 重复了，或者顺序不对。限定符的顺序如 `flat in highp int` 和 `const in highp float`。"
precision_type: 默认精度只能用于 `float`、`int` 或采样器，不能用于 `{ty}`。
no_precision: "`{ty}` 还没有精度。请在开头加上 `precision highp {ty};`。"
shared_type: "`{name}` 是 {a:ty}，不能作为这个着色器的 `{storage}` 变量。"
needs_flat: 整数不能在三角形上插值，所以 `{name}` 必须声明为 `flat`。
output_location: "有多个输出时，每个都需要自己的 `layout(location = …)`，而 `{name}` 没有。"
sampler_use: "`{name}` 含有采样器。采样器只能是 uniform 或普通参数，也不能被赋值。"
needs_sampler: "`{name}` 的第一个参数必须是采样器。"
wrong_sampler: "`{name}` 不能读取 {a:ty}。"
texel_offset: 偏移量必须是常量，且每个分量都在 {low} 到 {high} 之间。
fragment_only: "`{name}` 只能用在片元着色器里。"

no_main: 这个着色器没有 `void main()`。
main_form: "`main` 必须写作 `void main()`。"
no_body: "`{name}` 只有声明，没有函数体。"
recursion: 这次调用又绕回了 `{name}`。GPU 不能递归，请改用循环。
prototype_differs: "`{name}` 在上方的声明里，返回类型或者 `in`、`out`、`const` 与这里不同。"
no_return: "`{name}` 必须返回 {a:ty}。"
return_in_void: "`{name}` 是 `void`，它的 `return` 不能带值。"
outside_loop: "`{name}` 必须写在循环里。"
switch_type: "`switch` 需要整数，而 `{name}` 是 {a:ty}。"
switch_form: "`switch` 必须以 `case` 开头，最后一个 `case` 后面也必须有语句，例如 `break;`。"
case_twice: 这个 `switch` 里已经有 `{name}` 了。
case_outside: "`case` 和 `default` 必须直接写在 `switch` 的花括号里。"
discarded: 运行到了 `discard`，所以没有值。

undefined_unset: "`{name}` 还没有赋值就被使用了。"
undefined_division: 这里除以了零。
undefined_remainder: 对负数或除数为 0 的情况，`%` 的结果未定义。
undefined_shift: 移位的位数必须在 0 到 31 之间。
undefined_conversion: "{a} 超出了要转换成的那种整数的范围。"
undefined_pow: "`pow({a}, {b})` 未定义。底数必须大于 0，或者底数为 0 而指数大于 0。求平方请写 `x * x`，其他情况可以试试 `max(x, 0.0)`。"
undefined_sqrt: "`sqrt({a})` 未定义，因为这个数是负的。"
undefined_inversesqrt: "`inversesqrt({a})` 未定义。这个数必须大于 0。"
undefined_log: "{a} 的对数未定义。这个数必须大于 0。"
undefined_beyond_one: 没有哪个角的正弦或余弦是 {a}。请先把它限制在 -1 到 1 之间。
undefined_atan: "`atan(0.0, 0.0)` 未定义，因为这个点不在任何方向上。"
undefined_acosh: "`acosh({a})` 未定义。这个数至少要是 1。"
undefined_atanh: "`atanh({a})` 未定义。这个数必须在 -1 和 1 之间。"
undefined_clamp: 下限大于上限时，`clamp` 的结果未定义。
undefined_smoothstep: "`smoothstep({a}, {b}, x)` 未定义。第一个边界必须较小：请写成 `1.0 - smoothstep({b}, {a}, x)`。"
undefined_normalize: 传给 `normalize` 的向量长度为 0，它没有方向。
undefined_inverse: 这个矩阵的行列式为 0，没有逆矩阵。
undefined_fetch: "`texelFetch` 读到了纹理之外。"
undefined_derivative: 这里要用相邻的片元来求导数或选择 mip 层级，但它们没有执行到这里。
