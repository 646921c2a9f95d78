//! The built-in world: a town park, and what lies under it.

use std::sync::LazyLock;
use std::time::Duration;

use liget_engine::room::Effects;
use liget_engine::{Document, Lang, Name, Result, Seed, text};

use super::creature::CreatureSpec;
use super::{Labyrinth, Settings, World};

impl World {
    pub fn park() -> &'static Self {
        static PARK: LazyLock<World> = LazyLock::new(|| {
            let document = Document::decode("park.txt", include_bytes!("park.txt"));
            document.and_then(|document| World::read(&document)).expect("the built-in map is sound")
        });
        &PARK
    }

    pub(super) fn is_park(&self) -> bool {
        self.file_bytes() == Self::park().file_bytes() && self.to_string() == Self::park().to_string()
    }
}

impl Labyrinth {
    /// The park, with the default settings.
    pub fn built_in(seed: Seed) -> Self {
        Self::park(Settings::default(), seed).expect("the built-in world is sound")
    }

    pub fn park(settings: Settings, seed: Seed) -> Result<Self> {
        Self::new(World::park().clone(), settings, seed)?.with_park_creatures()
    }

    pub(super) fn with_park_creatures(mut self) -> Result<Self> {
        let natives = [(text!("magpie"), 12, text!("magpie-says")), (text!("ghost"), 20, text!("ghost-says"))];
        for (name, seconds, saying) in natives {
            let names = [Name::new(&name.in_lang(Lang::Hu))?, Name::new(&name.in_lang(Lang::En))?];
            self.spawn_creature(
                CreatureSpec {
                    names,
                    interval: Duration::from_secs(seconds),
                    sayings: Lang::ALL.map(|lang| saying.in_lang(lang).into()),
                },
                &mut Effects::default(),
            )?;
        }
        Ok(self)
    }
}
