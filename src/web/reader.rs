//! Reads JavaScript values into any of our types, with errors that name the field and what it allows.
//!
//! serde-wasm-bindgen cannot do this: it never sees a misspelt key, and its errors name no field.

use js_sys::{Array, Object, Reflect};
use serde::de::{
    self, DeserializeOwned, DeserializeSeed, Deserializer, Expected, IntoDeserializer, SeqAccess,
    Visitor,
};
use wasm_bindgen::{JsCast, JsValue};

use super::convert::{self, describe};
use crate::catalog::limits::{self, Limit};
use crate::error::{Code, Error, Result};

/// What is left out takes its default. `limits` are those that are not the same in every game.
pub fn read<T>(name: &'static str, value: &JsValue, limits: &[Limit]) -> Result<T>
where
    T: DeserializeOwned + Default,
{
    let read = |value: &JsValue| T::deserialize(Reader { name, value, limits });
    convert::optional(value, read).map(Option::unwrap_or_default)
}

/// `undefined` if there is no such field, or no object.
pub fn field(object: &JsValue, key: &str) -> JsValue {
    Reflect::get(object, &key.into()).unwrap_or_default()
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    name: &'static str,
    value: &'a JsValue,
    limits: &'a [Limit],
}

impl Reader<'_> {
    fn refuse(self, allowed: &str) -> Error {
        Error::option(self.name, allowed, &describe(self.value))
    }

    fn limit(self) -> Limit {
        let named = self.limits.iter().chain(limits::FIXED).find(|it| it.name == self.name);
        named.copied().unwrap_or(Limit::new(self.name, 0, u32::MAX))
    }

    fn text(self) -> Result<String> {
        self.value.as_string().ok_or_else(|| self.refuse("text"))
    }

    fn place_among(self, names: &[&str]) -> Result<u32> {
        let place = place_of(self.value, names).ok_or_else(|| self.refuse(&one_of(names)))?;
        Ok(place as u32)
    }

    fn check_keys(self, keys: &[&str]) -> Result<()> {
        if !self.value.is_object() || Array::is_array(self.value) {
            return Err(self.refuse("an object"));
        }
        let given = Object::keys(self.value.unchecked_ref::<Object>());
        given.iter().find(|key| place_of(key, keys).is_none()).map_or(Ok(()), |key| {
            let subject = format!("A key of {}", self.name);
            Err(Error::expected(Code::UnknownOption, &subject, &one_of(keys), &describe(&key)))
        })
    }
}

fn place_of(value: &JsValue, names: &[&str]) -> Option<usize> {
    let text = value.as_string()?;
    names.iter().position(|name| *name == text)
}

fn one_of(names: &[&str]) -> String {
    format!("one of {}", names.join(", "))
}

impl<'de> Deserializer<'de> for Reader<'_> {
    type Error = Error;

    /// Only a setting that is a number or a text leaves its type open.
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let allowed = format!("{}, or {}", self.limit().allowed(), &visitor as &dyn Expected);
        let read = match convert::within(self.value, &self.limit()) {
            Some(number) => visitor.visit_u32(number),
            None => self.text().and_then(|text| visitor.visit_str(&text)),
        };
        read.map_err(|_| self.refuse(&allowed))
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_u32(convert::number(self.value, &self.limit())?)
    }

    fn deserialize_u64<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let number = convert::whole_number(self.value);
        visitor.visit_u64(number.ok_or_else(|| self.refuse("a whole number, 0 or more"))?)
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_bool(self.value.as_bool().ok_or_else(|| self.refuse("true or false"))?)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_string(self.text()?)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let array = self.value.dyn_ref::<Array>().ok_or_else(|| self.refuse("an array"))?;
        visitor.visit_seq(Items { list: self, items: array.iter() })
    }

    /// A field that is left out never gets this far.
    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_some(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        names: &'static [&str],
        visitor: V,
    ) -> Result<V::Value> {
        visitor.visit_enum(self.place_among(names)?.into_deserializer())
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        keys: &'static [&str],
        visitor: V,
    ) -> Result<V::Value> {
        self.check_keys(keys)?;
        let mut fields = Fields { object: self, keys: keys.iter() };
        let read = visitor.visit_seq(&mut fields);
        // Serde stops at a missing field that has no default, and its refusal has no words.
        let last = keys[keys.len() - fields.keys.len() - 1];
        read.map_err(|error| match error.message.is_empty() {
            true => Error::option(last, "given", "undefined"),
            false => error,
        })
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 f32 f64 char str bytes byte_buf unit unit_struct newtype_struct
        tuple tuple_struct map identifier ignored_any
    }
}

/// An object's fields in the order of its type. Serde gives a missing one its default.
struct Fields<'a> {
    object: Reader<'a>,
    keys: std::slice::Iter<'static, &'static str>,
}

impl<'de> SeqAccess<'de> for Fields<'_> {
    type Error = Error;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>> {
        let Some(&name) = self.keys.next() else { return Ok(None) };
        let read = |value: &JsValue| seed.deserialize(Reader { name, value, ..self.object });
        convert::optional(&field(self.object.value, name), read)
    }
}

/// An array's items, each of which goes by the array's name.
struct Items<'a> {
    list: Reader<'a>,
    items: js_sys::ArrayIter<'a>,
}

impl<'de> SeqAccess<'de> for Items<'_> {
    type Error = Error;

    fn next_element_seed<T: DeserializeSeed<'de>>(&mut self, seed: T) -> Result<Option<T::Value>> {
        let read = |value| seed.deserialize(Reader { value: &value, ..self.list });
        self.items.next().map(read).transpose()
    }
}

/// The reader words every refusal itself, since serde's own words name no field.
impl de::Error for Error {
    fn custom<T>(_: T) -> Self {
        Self { code: Code::InvalidOption, message: String::new() }
    }
}
