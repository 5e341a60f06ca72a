//! Takes the engine's words from the English catalogue.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use serde_json::{Map, Value};

const CATALOGUE: &str = "www/i18n/en.json";

fn main() {
    println!("cargo::rerun-if-changed={CATALOGUE}");
    let text = fs::read_to_string(CATALOGUE).expect("the catalogue is part of the crate");
    let catalogue: Map<_, _> = serde_json::from_str(&text).expect("the catalogue is a JSON object");
    let code = enum_of(&catalogue, "canvas.", "Word") + &enum_of(&catalogue, "refusal.", "Refusal");
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap()).join("words.rs"), code).unwrap();
}

/// An enum with a variant for each key under `prefix`, so that a missing word does not compile.
fn enum_of(catalogue: &Map<String, Value>, prefix: &str, name: &str) -> String {
    let (mut variants, mut keys, mut english) = (String::new(), Vec::new(), Vec::new());
    for (key, words) in catalogue {
        if let Some(rest) = key.strip_prefix(prefix) {
            write!(variants, "{}{},", rest[..1].to_uppercase(), &rest[1..]).unwrap();
            keys.push(key);
            english.push(words.as_str().expect("the engine's words have no plural forms"));
        }
    }
    format!(
        "#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub enum {name} {{ {variants} }}
        impl {name} {{
            pub const KEYS: &[&str] = &{keys:?};
            pub const ENGLISH: &[&str] = &{english:?};
        }}"
    )
}
