# What the interpreter of GLSL says. A {name} is filled in, and {a:name} has "a" or "an" before it.
where: "Line {line}, column {column}: {message}"

# Limits
source_too_long: The source is longer than the limit of {limit} KB.
token_too_long: A name or a number is longer than the limit of {limit} characters.
too_many_tokens: The source and its macros expand to more than the limit of {limit} tokens.
nested_too_deep: This is nested more deeply than the limit of {limit} levels. Split it into smaller steps.
value_too_large: An array or a struct may hold at most {limit} numbers.
too_much_memory: The variables and intermediate results hold more than the limit of {limit} numbers.
too_many_members: There may be at most {limit} parameters, and as many functions of one name.
too_many_variables: A shader may have at most {limit} inputs, outputs and uniforms.
runaway_loop: >-
  This loop had gone round {rounds} times when the limit of {limit} steps was reached. Check that its
  condition can become false.
out_of_steps: The run was stopped here, at the limit of {limit} steps.

# Text and grammar
comment_not_closed: This comment starts with `/*` and has no `*/` to end it.
unknown_character: "`{text}` has no meaning in GLSL. Outside comments, use only plain letters, digits and symbols."
bad_number: "`{text}` is not a number. Write a float as `1.0`, an int as `1` and a uint as `1u`, within 32 bits."
reserved_name: "`{name}` is kept for the language itself. Choose another name."
old_storage: "`{name}` belongs to WebGL 1. Write `in` for what a shader receives, and `out` for what it passes on."
old_output: "`gl_FragColor` belongs to WebGL 1. Declare `out vec4 color;` above `main`, and assign to that."
missing_semicolon: A `;` is missing after `{after}`.
not_closed: This `{open}` has no `{close}` to close it.
not_opened: This `{close}` closes nothing. There is one too many, or an opening bracket is missing.
unexpected: "`{text}` cannot stand here. Look just before it for something missing, such as a comma or an operator."
unexpected_end: The source ends in the middle of a declaration.
braces_as_value: A value cannot be written in braces. Name its type, as in `vec2(1.0, 2.0)` or `float[](1.0, 2.0)`.
not_an_expression: This must be one expression, such as `f(1.0)`, with no semicolon.

# The preprocessor
version_not_first: "`#version 300 es` must be the very first line, with nothing above it."
version_unknown: The version must be written `#version 300 es`.
directive_unknown: "`#{name}` is not a directive of GLSL."
directive_form: Something is missing, left over or out of place in this `#{name}`.
directive_without_if: This `#{name}` has no `#if` to belong to, or it comes after an `#else`.
directive_expression: A directive can work out only whole numbers, and cannot divide by zero.
error_directive: "`#error` stops the shader: {text}"
extension_unknown: The extension `{name}` is not available here.
macro_unknown: "`{name}` is not a macro. To ask whether it is one, write `defined({name})`."
macro_redefined: The macro `{name}` is already defined as something else. Put `#undef {name}` first.
macro_parameters: The parameters of the macro `{name}` must be different names, with commas between them.

# Names
unknown_name: "`{name}` has not been declared. A name must be declared above its use, and lasts only until its block's `}`."
unknown_name_like: "`{name}` has not been declared. Did you mean `{other}`?"
declared_twice: "`{name}` is already declared here. Choose another name, or leave out the type to assign to the old one."
not_a_variable: "`{name}` is not a variable. To call it, put brackets after it: `{name}(…)`."
not_a_function: "`{name}` is not a function, so it cannot be called. To multiply, write `*` before the bracket."
not_a_type: "`{name}` is not a type. An operator or a `;` may be missing after it."
built_in_name: "`{name}` is a built-in function. Give yours another name."

# Types
mismatch: "`{name}` is {a:ty}, and `{other}` is {a:other_ty}. They must have the same type."
mismatch_fix: "`{name}` is {a:ty}, and `{other}` is {a:other_ty}. Write `{fix}`."
void_value: "`{name}` gives no value, since its type is `void`."
operator_types: "`{name}` is {a:ty}, and `{other}` is {a:other_ty}. `{operator}` cannot combine those."
operator_type: "`{name}` is {a:ty}, and `{operator}` does not work on that."
float_remainder: "`%` works on whole numbers only. For floats, write `mod({a}, {b})`."
compare_vectors: "`{operator}` compares single numbers. For vectors, use `lessThan` or `greaterThan`, with `any` or `all`."
condition_type: A condition must be true or false, and `{name}` is {a:ty}. Compare it with something.
condition_assigns: "`{name}` assigns. To compare, write `==`."
constructor_count: "`{ty}` needs {wanted} numbers in all, and these arguments hold {got}."
constructor_argument: "`{name}` is {a:ty}, which cannot go into {a:made} here."
argument_count: "The number of arguments for `{name}` must be {wanted}, and here it is {got}."
argument_fix: "`{name}` is {a:ty}, and `{function}` needs {a:wanted} there. Write `{fix}`."
no_overload: "There is no `{name}({got})`. It comes in these forms: {forms}."

# Parts of values
no_member: "`{whole}` is {a:ty}, which has no `.{name}`."
bad_swizzle: "`.{name}` is not a swizzle. Use up to four letters, all from `xyzw`, all from `rgba` or all from `stpq`."
not_indexable: "`{name}` is {a:ty}. Only arrays, vectors and matrices take an index."
index_type: An index must be a whole number, and `{name}` is {a:ty}. Write `int({name})`.
index_range: The index is {index}, but it must be from 0 to {last}, since the length is {length}.
length_method: Only arrays have `.length()`, and `{name}` is {a:ty}. For a vector's length, write `length({name})`.
assign_to_result: "`{name}` is a result and not a variable, so it cannot be changed."
assign_to_const: "`{name}` is `const`, so it cannot be changed."
assign_to_uniform: "`{name}` is a uniform, which a shader can only read. Copy it into a variable of your own."
assign_to_input: "`{name}` is an input, which a shader can only read. Copy it into a variable of your own."
assign_repeated: "`{name}` names a component twice, so it cannot be assigned to."

# Declarations
not_constant: "`{name}` must be a constant here."
const_without_value: "`{name}` is `const`, so it needs a value where it is declared."
const_value: "`{name}` is `const`, so its value may use only numbers, other constants and built-in functions."
global_value: "`{name}` stands outside every function, so its first value must be a constant. Assign to it inside a function."
cannot_initialise: "`{name}` is declared `{storage}`, so it cannot be given a value here."
void_variable: Nothing can be stored in a `void`.
array_size: An array's size must be a constant whole number above 0, and `{name}` is not.
array_unsized: This array needs a size between its brackets.
array_of_arrays: An array cannot hold arrays. Use one longer array, or an array of structs.
struct_fields: A struct must have from 1 to {limit} fields.
struct_here: A struct cannot be defined here. Define it above, and use its name.
global_only: This can be declared only outside functions. A `}` may be missing above it.
qualifier_here: "`{name}` cannot be used in this declaration."
qualifier_order: "`{name}` is repeated or out of order. Qualifiers go as in `flat in highp int` and `const in highp float`."
precision_type: A default precision is for `float`, `int` or a sampler, and not for `{ty}`.
no_precision: "`{ty}` has no precision yet. Add `precision highp {ty};` near the top."
shared_type: "`{name}` is {a:ty}, which cannot be an `{storage}` variable of this shader."
needs_flat: Whole numbers cannot be blended across a triangle, so `{name}` must be declared `flat`.
output_location: "With several outputs, each needs a `layout(location = …)` of its own, and `{name}` has none."
sampler_use: "`{name}` has a sampler, which can only be a uniform or a plain parameter, and cannot be assigned."
needs_sampler: The first argument of `{name}` must be a sampler.
wrong_sampler: "`{name}` cannot read {a:ty}."
texel_offset: The offset must be a constant, with each component from {low} to {high}.
fragment_only: "`{name}` can be used only in a fragment shader."

# Functions and control flow
no_main: The shader has no `void main()`.
main_form: "`main` must be written `void main()`."
no_body: "`{name}` is declared, but it has no body."
recursion: This call leads back to `{name}`. A GPU cannot do recursion, so use a loop.
prototype_differs: "`{name}` was declared above with another result type, or with other `in`, `out` or `const`."
no_return: "`{name}` must return {a:ty}."
return_in_void: "`{name}` is `void`, so its `return` cannot have a value."
outside_loop: "`{name}` must stand inside a loop."
switch_type: "`switch` needs a whole number, and `{name}` is {a:ty}."
switch_form: A `switch` must begin with a `case`, and its last `case` needs a statement, such as `break;`.
case_twice: This `switch` already has `{name}`.
case_outside: "`case` and `default` must stand directly inside the braces of a `switch`."
discarded: The run reached `discard`, so there is no value.

# Results that the language leaves undefined: GPUs differ on them.
undefined_unset: "`{name}` is used before it has been given a value."
undefined_division: This divides by zero.
undefined_remainder: "`%` is undefined for negative numbers, and for a divisor of 0."
undefined_shift: A shift must be by 0 to 31 bits.
undefined_conversion: "{a} does not fit the kind of whole number that it is turned into."
undefined_pow: "`pow({a}, {b})` is undefined. The base must be above 0, or be 0 with a power above 0. For a square, write `x * x`. Otherwise try `max(x, 0.0)`."
undefined_sqrt: "`sqrt({a})` is undefined, since the number is negative."
undefined_inversesqrt: "`inversesqrt({a})` is undefined. The number must be above 0."
undefined_log: The logarithm of {a} is undefined. The number must be above 0.
undefined_beyond_one: No angle has a sine or a cosine of {a}. Clamp it to the range from -1 to 1.
undefined_atan: "`atan(0.0, 0.0)` is undefined, since that point lies in no direction."
undefined_acosh: "`acosh({a})` is undefined. The number must be at least 1."
undefined_atanh: "`atanh({a})` is undefined. The number must lie between -1 and 1."
undefined_clamp: "`clamp` is undefined when its lower limit is above its upper one."
undefined_smoothstep: "`smoothstep({a}, {b}, x)` is undefined. The first edge must be the lower: write `1.0 - smoothstep({b}, {a}, x)`."
undefined_normalize: "`normalize` was given a vector of length 0, which has no direction."
undefined_inverse: This matrix has a determinant of 0, so it has no inverse.
undefined_fetch: "`texelFetch` reads outside the texture."
undefined_derivative: This needs the neighbouring fragments, for a derivative or a mip level, and they did not come this way.
