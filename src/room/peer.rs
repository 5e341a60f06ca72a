//! One connection, and the limits on what comes over it. Nothing that arrives is trusted.

use super::message::{Hello, Message};
use super::roll::MemberId;
use crate::versus::Cause;

pub const MOST_BYTES: usize = 16_000;
/// A page sends 20 messages a second, and may send 60. Each costs this much of its allowance.
const MESSAGE_MS: u64 = 16;
/// A long message costs as much again for each of these.
const BYTES_A_MESSAGE: usize = 256;
/// The answer to a `Join` can be a whole match.
const MESSAGES_A_JOIN: usize = 100;
/// A bad connection can hold back ten seconds of messages.
const BURST_MS: u64 = 600 * MESSAGE_MS;
/// A peer says hello every second, so one that has not been heard for this long is away.
const FRESH_MS: u64 = 3000;

#[derive(Clone, Debug)]
pub struct Peer {
    pub address: String,
    /// Who they are in the roll, if they are this host's guest.
    pub member: Option<MemberId>,
    pub hello: Option<Hello>,
    heard_ms: u64,
    allowance_ms: u64,
}

impl Peer {
    pub fn new(address: &str) -> Self {
        Self {
            address: address.into(),
            member: None,
            hello: None,
            heard_ms: 0,
            allowance_ms: BURST_MS,
        }
    }

    /// All that was sent while this page slept comes at once, so a sleep earns more than a burst.
    pub fn earn(&mut self, ms: u64) {
        let most = self.allowance_ms.max(BURST_MS.saturating_add(ms));
        self.allowance_ms = self.allowance_ms.saturating_add(ms).min(most);
    }

    pub fn read(&mut self, bytes: &[u8], is_free: bool, now_ms: u64) -> Result<Message, Cause> {
        if bytes.len() > MOST_BYTES {
            return Err(Cause::Flood);
        }
        let Ok((message, [])) = postcard::take_from_bytes(bytes) else {
            return Err(Cause::Invalid);
        };
        let is_free = is_free && matches!(&message, Message::Log(deeds) if !deeds.is_empty());
        self.spend(if is_free { 0 } else { 1 + bytes.len() / BYTES_A_MESSAGE })?;
        self.heard_ms = now_ms;
        if let Message::Hello(hello) = message {
            self.hello = Some(hello);
        }
        Ok(message)
    }

    pub fn pay_for_joining(&mut self) -> Result<(), Cause> {
        self.spend(MESSAGES_A_JOIN)
    }

    pub fn is_heard(&self, now_ms: u64) -> bool {
        self.hello.is_some() && now_ms - self.heard_ms < FRESH_MS
    }

    fn spend(&mut self, messages: usize) -> Result<(), Cause> {
        let left = self.allowance_ms.checked_sub(messages as u64 * MESSAGE_MS);
        self.allowance_ms = left.ok_or(Cause::Flood)?;
        Ok(())
    }
}
