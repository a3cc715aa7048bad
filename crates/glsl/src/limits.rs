//! What bounds the time and the memory that any input can take.

pub const SOURCE_BYTES: usize = 512 * 1024;
/// Counts every token that a macro copies too, so that macros cannot multiply without end.
pub const TOKENS: usize = 500_000;
/// How deep brackets, statements and chains of operators may go.
pub const NESTING: usize = 512;
/// How deep macros, and structs, may stand inside one another.
pub const DEFINITION_NESTING: usize = 64;
/// The numbers in one array or struct.
pub const VALUE_WORDS: u32 = 65_536;
/// The numbers in all variables and intermediate results together.
pub const MEMORY_WORDS: usize = 4_000_000;
/// The fields of one struct, the parameters of one function, and the functions of one name.
pub const MEMBERS: usize = 255;
/// The inputs, outputs and uniforms of one shader.
pub const SHARED_VARIABLES: usize = 1024;
/// The instructions of one run.
pub const STEPS: i64 = 20_000_000;
/// The numbers that one trace records.
pub const TRACE_WORDS: usize = 400_000;
