//! Single values on their way to and from JavaScript.

use js_sys::{JSON, Reflect};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::JsValue;

use crate::catalog::limits::Limit;
use crate::engine::{Action, Game};
use crate::error::{Code, Error, Result};
use crate::versus::{MOST_SEATS, Seat};

const LONGEST_QUOTE: u32 = 60;

/// How every object is returned. Node 20 dies if it deoptimizes a caller in the midst of a wasm call
/// that returns a lone reference. A `Result` is several values, and V8 does not inline such a call.
pub type Returned = std::result::Result<JsValue, JsValue>;

/// A plain object, with `null` for what is absent.
pub fn to_js<T: Serialize + ?Sized>(value: &T) -> Returned {
    Ok(value.serialize(&Serializer::json_compatible())?)
}

impl From<Error> for JsValue {
    fn from(refusal: Error) -> Self {
        let error = js_sys::Error::new(&refusal.message);
        // Setting a property of a new Error cannot fail.
        let _ = Reflect::set(&error, &"code".into(), &to_js(&refusal.code).unwrap_or_default());
        let (key, detail) = refusal.key().unzip();
        let _ = Reflect::set(&error, &"key".into(), &key.into());
        let _ = Reflect::set(&error, &"detail".into(), &detail.into());
        error.into()
    }
}

/// A value as an error message shows it.
pub fn describe(value: &JsValue) -> String {
    let text = match value.as_f64() {
        Some(number) => js_sys::Number::from(number).to_string_with_radix(10).ok(),
        None => JSON::stringify(value).ok().filter(|json| json.is_string()),
    };
    let text = text.map_or_else(|| value.js_typeof(), |text| text.slice(0, LONGEST_QUOTE).into());
    text.as_string().unwrap_or_default()
}

pub fn whole_number(value: &JsValue) -> Option<u64> {
    let number = value.as_f64()?;
    let whole = number as u64;
    (whole as f64 == number && whole <= Game::MAX_TIME_MS).then_some(whole)
}

pub fn within(value: &JsValue, limit: &Limit) -> Option<u32> {
    u32::try_from(whole_number(value)?).ok().filter(|&number| limit.allows(number))
}

pub fn number(value: &JsValue, limit: &Limit) -> Result<u32> {
    within(value, limit)
        .ok_or_else(|| Error::option(limit.name, &limit.allowed(), &describe(value)))
}

pub fn action(value: &JsValue) -> Result<Action> {
    let action = whole_number(value).and_then(|number| Action::from_repr(number.try_into().ok()?));
    action.ok_or_else(|| {
        Error::expected(Code::UnknownAction, "action", "an Action from 0 to 15", &describe(value))
    })
}

pub fn seat(value: &JsValue) -> Result<Seat> {
    number(value, &Limit::new("seat", 0, MOST_SEATS as u32 - 1)).map(|it| Seat::ALL[it as usize])
}

pub fn milliseconds(value: &JsValue) -> Result<u64> {
    whole_number(value).ok_or_else(|| {
        let allowed = "a whole number of milliseconds, 0 or more";
        Error::expected(Code::InvalidTime, "time", allowed, &describe(value))
    })
}

pub fn rate(name: &str, value: &JsValue) -> Result<f64> {
    let rate = value.as_f64().filter(|rate| rate.is_finite());
    rate.ok_or_else(|| Error::option(name, "a number", &describe(value)))
}

pub fn count(value: &JsValue) -> Result<i32> {
    let whole = value.as_f64().filter(|&count| f64::from(count as i32) == count);
    whole
        .map(|count| count as i32)
        .ok_or_else(|| Error::option("count", "a whole number", &describe(value)))
}

pub fn replay(value: &JsValue) -> Result<String> {
    value
        .as_string()
        .ok_or_else(|| Error::expected(Code::NotAReplay, "A replay", "text", &describe(value)))
}

/// `None` if the value is left out.
pub fn optional<T>(value: &JsValue, read: impl FnOnce(&JsValue) -> Result<T>) -> Result<Option<T>> {
    (!value.is_undefined()).then(|| read(value)).transpose()
}
