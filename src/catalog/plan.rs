//! From a menu's choices to the setup of a game.

use serde::{Deserialize, Serialize};

use super::limits::{MS_PER_PIECE, SEATS, SKILL};
use super::mode_row::Dial;
use super::{Custom, Mode, Objective, Player, RuleSet, Setup};
use crate::engine::{Gravity, RotationSystem};

/// What a menu shows as chosen. Whatever does not apply to the mode is ignored.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, rename_all = "camelCase")]
pub struct Choices {
    pub mode: Mode,
    pub rules: RuleSet,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Partial<Custom>"))]
    pub custom: Custom,
    /// Modern rules turn by SRS+, which keeps records.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub srs_plus: bool,
    /// The starting level of a mode that speeds up.
    pub level: u32,
    /// The level holds in the other modes too.
    pub pins_level: bool,
    /// One of `variantsOf(mode, rules)`.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub variant: Option<u32>,
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub seed: Option<u32>,
    /// The pace of a bot in the second seat.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub ms_per_piece: Option<u32>,
    /// How many bots a match has, if more than one.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub bots: Option<u32>,
    /// In a match of more than two, every second bot is on the player's side.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub has_teams: bool,
}

/// A game that can be started, and started again on new pieces.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Plan {
    /// The whole game, with the bot in its seat if it has one.
    pub options: Setup,
    /// The setup's mode.
    pub mode: Mode,
    /// The skill of the bot in the second seat.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skill: Option<u32>,
}

impl From<Setup> for Plan {
    fn from(setup: Setup) -> Self {
        let skill = setup.seats.get(1).and_then(Player::bot_skill);
        Self { mode: setup.mode, skill, options: setup }
    }
}

impl Choices {
    pub fn setup(self) -> Setup {
        let Self { mode, mut custom, seed, .. } = self;
        let rules = mode.row().rules.unwrap_or(self.rules);
        let rotation = self.srs_plus.then_some(RotationSystem::SrsPlus);
        let row = mode.row();
        let levels = rules.levels();
        if row.daily_of.is_some() {
            let custom = Custom { rotation, ..Custom::default() };
            return Setup { mode, custom, ..Setup::default() };
        }
        custom.rotation = custom.rotation.or(rotation.filter(|_| rules == RuleSet::Modern));
        let level = (row.speeds_up || self.pins_level).then(|| levels.nearest(self.level));
        let mut setup = Setup { rules, mode, seed, level, custom, ..Setup::default() };
        match (row.dial, self.variant.or(mode.usual_variant())) {
            (Dial::Goal(_), Some(size)) => {
                setup.goal = Some(Objective::Size(mode.goals().nearest(size)));
            }
            (Dial::Skill, Some(skill)) => {
                let ms_per_piece = self.ms_per_piece.map(|ms| MS_PER_PIECE.nearest(ms));
                let bot = Player { ms_per_piece, ..Player::bot(SKILL.nearest(skill)) };
                setup.seats = match SEATS.nearest(self.bots.unwrap_or(1).saturating_add(1)) {
                    ..=2 => vec![Player::default(), bot],
                    seats => group_of(seats, &bot, self.has_teams),
                };
            }
            (Dial::Speed, _) if self.pins_level => {}
            (Dial::Speed, Some(0)) => setup.custom.gravity = Some(Gravity::OFF),
            (Dial::Speed, Some(speed)) => {
                setup.level = rules.offered_levels().into_iter().take(speed as usize).next_back();
            }
            _ => {}
        }
        setup
    }
}

/// A person, and bots that are told apart by a letter.
fn group_of(seats: u32, bot: &Player, has_teams: bool) -> Vec<Player> {
    let bots = ('A'..).map(|letter| Player { name: format!("Bot {letter}"), ..bot.clone() });
    let players = (0..seats).zip([Player::default()].into_iter().chain(bots));
    players.map(|(place, it)| Player { team: has_teams.then_some(place % 2), ..it }).collect()
}

impl Mode {
    /// The values that a menu offers beside this mode, from the least.
    pub(crate) fn variants(self, rules: RuleSet) -> Vec<u32> {
        match self.row().dial {
            Dial::None => Vec::new(),
            Dial::Goal(sizes) => sizes.into(),
            Dial::Skill => (SKILL.min..=SKILL.max).collect(),
            Dial::Speed => (0..=rules.offered_levels().len() as u32).collect(),
        }
    }

    pub(crate) fn usual_variant(self) -> Option<u32> {
        match (self.row().dial, self.row().goal) {
            (Dial::Goal(_), Some((_, size))) => Some(size),
            (Dial::Skill | Dial::Speed, _) => Some(1),
            _ => None,
        }
    }
}
