//! Writes our types as JSON.
//!
//! A library's writer can fail, and the check after each field doubles the code for every type.
//! This one cannot, so those checks are compiled away.

use std::fmt::{self, Display, Write};

use serde::ser::{self, Impossible, Serialize, Serializer};

#[derive(Default)]
pub struct Json(pub String);

#[derive(Debug)]
pub enum Never {}

type Done = Result<(), Never>;

impl Json {
    /// Begins a member, after a comma unless it is the first.
    #[inline(never)]
    fn member(&mut self, key: Option<&str>) {
        if !self.0.ends_with(['{', '[']) {
            self.0.push(',');
        }
        if let Some(key) = key {
            let _ = self.serialize_str(key);
            self.0.push(':');
        }
    }

    #[inline(never)]
    fn write(&mut self, value: &dyn Display) -> Done {
        // Writing to a String cannot fail.
        let _ = write!(self.0, "{value}");
        Ok(())
    }

    #[inline(never)]
    fn mark(&mut self, mark: char) -> &mut Self {
        self.0.push(mark);
        self
    }
}

macro_rules! numbers {
    ($($method:ident: $type:ty),*) => {$(
        fn $method(self, number: $type) -> Done {
            self.write(&number)
        }
    )*};
}

/// None of our types has these shapes.
macro_rules! unused {
    ($($method:ident($($argument:ty),*) -> $result:ty;)*) => {$(
        fn $method(self, $(_: $argument),*) -> Result<$result, Never> {
            unreachable!()
        }
    )*};
}

impl Serializer for &mut Json {
    type Ok = ();
    type Error = Never;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeStruct = Self;
    type SerializeTupleStruct = Impossible<(), Never>;
    type SerializeTupleVariant = Impossible<(), Never>;
    type SerializeMap = Impossible<(), Never>;
    type SerializeStructVariant = Impossible<(), Never>;

    numbers! {
        serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_i64: i64,
        serialize_u8: u8, serialize_u16: u16, serialize_u32: u32, serialize_u64: u64,
        serialize_bool: bool
    }

    unused! {
        serialize_f32(f32) -> ();
        serialize_f64(f64) -> ();
        serialize_char(char) -> ();
        serialize_bytes(&[u8]) -> ();
        serialize_unit() -> ();
        serialize_unit_struct(&'static str) -> ();
        serialize_map(Option<usize>) -> Self::SerializeMap;
        serialize_tuple_struct(&'static str, usize) -> Self::SerializeTupleStruct;
        serialize_tuple_variant(&'static str, u32, &'static str, usize) -> Self::SerializeTupleVariant;
        serialize_struct_variant(&'static str, u32, &'static str, usize) -> Self::SerializeStructVariant;
    }

    #[inline(never)]
    fn serialize_str(self, text: &str) -> Done {
        self.mark('"');
        for letter in text.chars() {
            if matches!(letter, ..' ' | '"' | '\\') {
                let digit = |value| char::from_digit(value, 16).unwrap_or('0');
                self.0.push_str("\\u00");
                self.mark(digit(letter as u32 / 16)).mark(digit(letter as u32 % 16));
            } else {
                self.mark(letter);
            }
        }
        self.mark('"');
        Ok(())
    }

    fn serialize_none(self) -> Done {
        self.write(&"null")
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Done {
        value.serialize(self)
    }

    fn serialize_unit_variant(self, _: &str, _: u32, variant: &str) -> Done {
        self.serialize_str(variant)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Done {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &str,
        _: u32,
        variant: &str,
        value: &T,
    ) -> Done {
        self.mark('{').member(Some(variant));
        value.serialize(&mut *self)?;
        ser::SerializeStruct::end(self)
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Self, Never> {
        Ok(self.mark('['))
    }

    fn serialize_tuple(self, _: usize) -> Result<Self, Never> {
        Ok(self.mark('['))
    }

    fn serialize_struct(self, _: &str, _: usize) -> Result<Self, Never> {
        Ok(self.mark('{'))
    }
}

impl ser::SerializeSeq for &mut Json {
    type Ok = ();
    type Error = Never;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Done {
        self.member(None);
        value.serialize(&mut **self)
    }

    fn end(self) -> Done {
        self.mark(']');
        Ok(())
    }
}

impl ser::SerializeTuple for &mut Json {
    type Ok = ();
    type Error = Never;

    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Done {
        ser::SerializeSeq::serialize_element(self, value)
    }

    fn end(self) -> Done {
        ser::SerializeSeq::end(self)
    }
}

impl ser::SerializeStruct for &mut Json {
    type Ok = ();
    type Error = Never;

    fn serialize_field<T: Serialize + ?Sized>(&mut self, key: &str, value: &T) -> Done {
        self.member(Some(key));
        value.serialize(&mut **self)
    }

    fn end(self) -> Done {
        self.mark('}');
        Ok(())
    }
}

impl Display for Never {
    fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result {
        match *self {}
    }
}

impl std::error::Error for Never {}

impl ser::Error for Never {
    fn custom<T>(_: T) -> Self {
        unreachable!()
    }
}
