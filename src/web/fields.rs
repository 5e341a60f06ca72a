//! Reads a JavaScript object field by field, with errors that name the field and what it allows.
//!
//! serde's readers cannot do this: they never see a misspelt key, and their errors name no field.

use js_sys::{Array, Object, Reflect};
use serde::Serialize;
use strum::VariantArray;
use wasm_bindgen::{JsCast, JsValue};

use super::convert::{describe, to_js, within};
use crate::catalog::limits::Limit;
use crate::error::{Code, Error, Result};

/// A bad field reads as left out, and [`Fields::finish`] reports the first one.
pub struct Fields {
    name: &'static str,
    object: Object,
    known: Array,
    error: Option<Error>,
}

/// An enum that JavaScript knows by the names that it serializes to.
pub trait Choice: VariantArray + Serialize + Copy {}

impl<T: VariantArray + Serialize + Copy> Choice for T {}

impl Fields {
    pub fn open(name: &'static str, value: &JsValue) -> Self {
        let mut fields = Self { name, object: Object::new(), known: Array::new(), error: None };
        if value.is_object() && !Array::is_array(value) {
            fields.object = value.clone().unchecked_into();
        } else {
            fields.refuse(name, "an object", value);
        }
        fields
    }

    /// Also refuses any key that nobody asked for.
    pub fn finish(self) -> Result<()> {
        let is_unknown = |key: &JsValue| position(&self.known, key).is_none();
        match Object::keys(&self.object).iter().find(is_unknown) {
            Some(key) => {
                let (subject, allowed) = (format!("A key of {}", self.name), one_of(&self.known));
                Err(Error::expected(Code::UnknownOption, &subject, &allowed, &describe(&key)))
            }
            None => self.error.map_or(Ok(()), Err),
        }
    }

    /// Reads the object under `key`.
    pub fn nested<T>(&mut self, key: &'static str, read: impl FnOnce(&mut Self) -> T) -> T {
        let mut inner = Self::open(key, &self.get(key));
        let value = read(&mut inner);
        self.error = self.error.take().or(inner.finish().err());
        value
    }

    /// `undefined` if it is left out.
    fn get(&mut self, key: &str) -> JsValue {
        let key = JsValue::from(key);
        self.known.push(&key);
        Reflect::get(&self.object, &key).unwrap_or_default()
    }

    /// Notes that a field could not be read, unless it was left out.
    fn refuse(&mut self, key: &str, allowed: &str, value: &JsValue) {
        if self.error.is_none() && !value.is_undefined() {
            self.error = Some(Error::option(key, allowed, &describe(value)));
        }
    }

    fn parse<T>(
        &mut self,
        key: &str,
        allowed: &str,
        parse: impl Fn(&JsValue) -> Option<T>,
    ) -> Option<T> {
        let value = self.get(key);
        let parsed = parse(&value);
        if parsed.is_none() {
            self.refuse(key, allowed, &value);
        }
        parsed
    }

    pub fn number(&mut self, limit: &Limit) -> Option<u32> {
        self.parse(limit.name, &limit.allowed(), |value| within(value, limit))
    }

    pub fn flag(&mut self, key: &str) -> Option<bool> {
        self.parse(key, "true or false", JsValue::as_bool)
    }

    pub fn text(&mut self, key: &str) -> Option<String> {
        self.parse(key, "text", JsValue::as_string)
    }

    pub fn lines(&mut self, key: &str) -> Option<Vec<String>> {
        self.parse(key, "an array of text", |value| {
            let lines: &Array = Array::is_array(value).then(|| value.unchecked_ref())?;
            lines.iter().map(|line| line.as_string()).collect()
        })
    }

    pub fn choice<T: Choice>(&mut self, key: &str) -> Option<T> {
        self.index(key, &to_js(T::VARIANTS)).map(|index| T::VARIANTS[index])
    }

    fn index(&mut self, key: &str, names: &JsValue) -> Option<usize> {
        self.parse(key, &one_of(names), |value| position(names, value))
    }

    /// A number within `limit`, or the index of one of `names`.
    pub fn number_or_name(&mut self, limit: &Limit, names: &JsValue) -> Option<NumberOrName> {
        let allowed = format!("{}, or {}", limit.allowed(), one_of(names));
        self.parse(limit.name, &allowed, |value| {
            let name = position(names, value).map(NumberOrName::Name);
            name.or(within(value, limit).map(NumberOrName::Number))
        })
    }
}

pub enum NumberOrName {
    Number(u32),
    Name(usize),
}

fn position(names: &JsValue, value: &JsValue) -> Option<usize> {
    names.unchecked_ref::<Array>().index_of(value, 0).try_into().ok()
}

fn one_of(names: &JsValue) -> String {
    format!("one of {}", String::from(names.unchecked_ref::<Array>().join(", ")))
}
