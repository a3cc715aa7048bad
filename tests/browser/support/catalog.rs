//! The lesson list, and the values to try for each parameter.

use std::sync::LazyLock;

use serde_json::Value;

pub struct Lesson {
    pub id: String,
    pub keys: Vec<String>,
    pub params: Vec<Param>,
}

pub struct Param {
    pub name: String,
    pub default: String,
    pub pitfall: bool,
    /// The query that makes this parameter matter.
    pub needs: String,
    pub needs_a_file: bool,
    /// It is a `bool` or a `choice`.
    pub is_a_switch: bool,
    /// Its extremes, or all of its choices, apart from the default.
    pub limits: Vec<String>,
}

static CATALOG: LazyLock<Vec<Value>> =
    LazyLock::new(|| serde_json::from_str(&framelab::catalog()).unwrap());

pub(super) fn art_of(id: &str) -> Vec<String> {
    texts(&CATALOG.iter().find(|lesson| lesson["id"] == id).unwrap()["art"])
}

fn all() -> Vec<Lesson> {
    let read = |lesson: &Value| Lesson {
        id: text(&lesson["id"]),
        keys: texts(&lesson["keys"]),
        params: lesson["params"].as_array().unwrap().iter().map(param).collect(),
    };
    CATALOG.iter().map(read).collect()
}

/// Every lesson, or those named by `npm test -- --only`.
pub fn lessons() -> Vec<Lesson> {
    let only = option_env!("FRAMELAB_ONLY").unwrap_or_default();
    let mut lessons = all();
    lessons.retain(|lesson| only.is_empty() || only.split(',').any(|id| id == lesson.id));
    assert!(!lessons.is_empty(), "no lesson is among \"{only}\"");
    lessons
}

fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

fn texts(list: &Value) -> Vec<String> {
    list.as_array().unwrap().iter().map(text).collect()
}

fn param(spec: &Value) -> Param {
    let (default, min, max) = (text(&spec["default"]), text(&spec["min"]), text(&spec["max"]));
    let every_axis = |value: &str| vec![value; default.split(',').count()].join(",");
    let mut limits = match text(&spec["kind"]).as_str() {
        "float" | "int" => vec![min, max],
        "vector" if min.starts_with('-') => {
            vec![every_axis(&min), every_axis(&max), every_axis("0")]
        }
        "vector" => vec![every_axis(&min), every_axis(&max)],
        "bool" => vec!["0".into(), "1".into()],
        "choice" => texts(&spec["choices"]),
        "color" => vec!["000000".into(), "ffffff".into()],
        "camera" => vec![
            format!("-180,{},{min}", spec["pitch"][0]),
            format!("90,{},{max}", spec["pitch"][1]),
        ],
        "text" => vec![String::new(), "W".repeat(max.parse().unwrap())],
        "list" => vec![
            String::new(),
            vec![default.split(',').next().unwrap(); max.parse().unwrap()].join(","),
        ],
        kind => panic!("no limits are known for a {kind}"),
    };
    limits.retain(|limit| *limit != default);
    let clauses = [&spec["when"], &spec["stagedWith"]].map(|it| it.as_object().unwrap());
    let needs = (clauses.into_iter().flatten().filter(|(name, _)| *name != "file"))
        .map(|(name, values)| format!("{name}={}&", text(&values[0])))
        .collect();
    let needs_a_file = spec["when"]["file"][0] == "1";
    Param {
        name: text(&spec["name"]),
        default,
        pitfall: spec["pitfall"] == true,
        needs,
        needs_a_file,
        is_a_switch: spec["kind"] == "bool" || spec["kind"] == "choice",
        limits,
    }
}
