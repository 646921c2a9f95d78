//! The built-in world: a town park, and what lies under it.

use std::time::Duration;

use liget_engine::room::Effects;
use liget_engine::{Document, Lang, Name, Ruling, Seed, text};

use super::creature::Character;
use super::{Labyrinth, Settings, World};

impl Labyrinth {
    /// The park, with the default settings.
    pub fn built_in(seed: Seed) -> Self {
        Self::park(Settings::default(), seed).expect("the built-in world is sound")
    }

    pub fn park(settings: Settings, seed: Seed) -> Ruling<Self> {
        let world = World::read(&Document::decode("park.txt", include_bytes!("park.txt"))?)?;
        let mut park = Self::new(world, settings, seed)?;
        let natives = [(text!("magpie"), 12, text!("magpie-says")), (text!("ghost"), 20, text!("ghost-says"))];
        for (name, seconds, saying) in natives {
            let names = [Name::new(&name.in_lang(Lang::Hu))?, Name::new(&name.in_lang(Lang::En))?];
            park.summon(Character { names, interval: Duration::from_secs(seconds), saying }, &mut Effects::default())?;
        }
        Ok(park)
    }
}
