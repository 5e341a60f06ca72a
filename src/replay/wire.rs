//! The values that a replay is made of: whole numbers as postcard's varints, and text.

use strum::VariantArray;

pub struct Writer<'a>(pub &'a mut Vec<u8>);

impl Writer<'_> {
    pub fn long(&mut self, number: u64) {
        if let Ok(bytes) = postcard::to_slice(&number, &mut [0; 10]) {
            self.0.extend_from_slice(bytes);
        }
    }

    pub fn number(&mut self, number: u32) {
        self.long(number.into());
    }

    /// 0 for none, and otherwise one more than the number.
    pub fn optional(&mut self, number: Option<u32>) {
        self.number(number.map_or(0, |number| number + 1));
    }

    /// The sign goes in the lowest bit.
    pub fn signed(&mut self, number: i64) {
        self.long(number.unsigned_abs() << 1 | u64::from(number < 0));
    }

    pub fn bytes(&mut self, bytes: &[u8]) {
        self.long(bytes.len() as u64);
        self.0.extend_from_slice(bytes);
    }

    pub fn text(&mut self, text: &str) {
        self.bytes(text.as_bytes());
    }

    pub fn lines(&mut self, lines: &[String]) {
        self.long(lines.len() as u64);
        lines.iter().for_each(|line| self.text(line));
    }
}

/// A bad value reads as the least one, and leaves the reader damaged for good.
pub struct Reader<'a> {
    pub rest: &'a [u8],
    pub is_damaged: bool,
    /// It has met a choice past the last that this version knows.
    pub is_newer: bool,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { rest: bytes, is_damaged: false, is_newer: false }
    }

    pub fn long(&mut self) -> u64 {
        let read = postcard::take_from_bytes(self.rest).ok();
        let (number, rest) = self.or_damaged(read, (0, &[]));
        self.rest = rest;
        number
    }

    pub fn number(&mut self) -> u32 {
        let number = self.long().try_into().ok();
        self.or_damaged(number, 0)
    }

    pub fn optional(&mut self) -> Option<u32> {
        self.number().checked_sub(1)
    }

    pub fn variant<T: VariantArray + Copy>(&mut self, index: u32) -> T {
        self.or_newer(T::VARIANTS.get(index as usize).copied(), T::VARIANTS[0])
    }

    pub fn optional_variant<T: VariantArray + Copy>(&mut self) -> Option<T> {
        self.optional().map(|index| self.variant(index))
    }

    pub fn signed(&mut self) -> i64 {
        let number = self.long();
        (number >> 1) as i64 * if number & 1 == 1 { -1 } else { 1 }
    }

    pub fn bytes(&mut self) -> &'a [u8] {
        let length = self.number() as usize;
        let (bytes, rest) = self.or_damaged(self.rest.split_at_checked(length), (&[], &[]));
        self.rest = rest;
        bytes
    }

    pub fn text(&mut self) -> String {
        let text = str::from_utf8(self.bytes()).ok();
        self.or_damaged(text, "").into()
    }

    pub fn lines(&mut self) -> Vec<String> {
        // No board has this many rows, and a few bytes must not be able to ask for much memory.
        let count = u8::try_from(self.number()).ok();
        (0..self.or_damaged(count, 0)).map(|_| self.text()).collect()
    }

    pub fn or_newer<T>(&mut self, choice: Option<T>, least: T) -> T {
        self.is_newer |= choice.is_none();
        self.or_damaged(choice, least)
    }

    pub fn or_damaged<T>(&mut self, value: Option<T>, least: T) -> T {
        self.is_damaged |= value.is_none();
        value.unwrap_or(least)
    }
}
