//! The game of the day: one kind for each day of the week, on pieces that the date deals.

use super::Measure::{Lines, Pieces, Score, Seconds};
use super::stage::{Stage, stage};
use super::{Mode, Setup};
use crate::error::{Error, Result};

/// From Monday. The goals are gentle, since newcomers play them too, and the stars are the contest.
const WEEK: [Stage; 7] = [
    stage("lines 15", Seconds, 90, 50),
    stage("dig 6", Pieces, 32, 20),
    stage("fourfall 2 in 100", Pieces, 48, 34),
    stage("time 75000", Lines, 14, 25).level(4).rising(1, 8000),
    stage("time 120000", Score, 8000, 18_000).level(4),
    stage("lines 16", Seconds, 130, 75).fading(12_000),
    stage("duel", Seconds, 90, 50).level(3).against(1, 50, Some(5000)),
];

impl Setup {
    /// The game of a date that is written as [`daily_seed`](crate::daily_seed) writes it.
    ///
    /// # Errors
    /// If the number is no date.
    pub fn daily(day: u32) -> Result<Self> {
        let year = day / 10_000;
        let month = day / 100 % 100;
        let date = day % 100;
        if !(1..=9999).contains(&year) || !(1..=12).contains(&month) || !(1..=31).contains(&date) {
            return Err(Error::option("day", "a date such as 20261225", &day.to_string()));
        }
        Ok(WEEK[days_since_a_monday(year, month, date) as usize % 7].setup(Mode::Daily, day))
    }
}

/// Years are counted from March, so that a leap day comes last.
fn days_since_a_monday(year: u32, month: u32, date: u32) -> u32 {
    let (year, month) = if month < 3 { (year - 1, month + 9) } else { (year, month - 3) };
    year * 365 + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + date + 1
}
