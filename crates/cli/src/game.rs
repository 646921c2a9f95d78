//! `GAME [game options]`, with a subcommand made for each game of the catalogue.

use std::path::PathBuf;

use anyhow::Result;
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Command, FromArgMatches, Subcommand, value_parser};
use liget_engine::table::{Plan, Policy};
use liget_engine::{AnyGame, ErrorCode, Info, Lang, Opt, OptKind, Refusal, Seed, Table};
use liget_games::GAMES;

use super::{WrongUsage, files};

/// A game and its options, as given. `FOR_PEOPLE` adds the options for bots and clocks.
pub struct GameChoice<const FOR_PEOPLE: bool = true> {
    game: &'static dyn AnyGame,
    given: ArgMatches,
}

impl<const FOR_PEOPLE: bool> GameChoice<FOR_PEOPLE> {
    pub fn seed(&self) -> Option<u64> {
        self.given.get_one("seed").copied()
    }

    pub fn plan(&self, lang: Lang) -> Result<Plan> {
        let mut plan = Plan::new(self.game, lang);
        for option in self.game.info().all_options() {
            let value = match option.kind {
                OptKind::File => {
                    if let Some(path) = self.given.get_one::<PathBuf>(option.name) {
                        plan.options.attach(option, files::import(self.game, path)?);
                    }
                    None
                }
                OptKind::Flag => self.given.get_flag(option.name).then_some(""),
                _ => self.given.get_one::<String>(option.name).map(String::as_str),
            };
            value.map(|value| plan.options.set(option, value)).transpose().map_err(wrong_usage)?;
        }
        Ok(plan)
    }
}

impl GameChoice {
    /// Unless `--bots` says otherwise, bots take all seats but one if `alone`, and none if not.
    pub fn table(&self, lang: Lang, alone: bool) -> Result<Table> {
        let mut plan = self.plan(lang)?;
        plan.bots = self.given.get_one("bots").copied().unwrap_or(if alone { plan.options.players() - 1 } else { 0 });
        self.given.get_one::<String>("level").map(|level| plan.set_level(level)).transpose().map_err(wrong_usage)?;
        self.given.get_one::<String>("clock").map(|clock| plan.set_clock(clock)).transpose().map_err(wrong_usage)?;
        let seed = self.seed().map_or_else(liget_server::fresh_seed, Seed::from_number);
        Table::new("HOST", plan, Policy::Host, seed).map_err(refused)
    }
}

/// For a plan that gives no game.
pub fn refused(refusal: Refusal) -> anyhow::Error {
    if refusal.code == ErrorCode::BadFile { refusal.into() } else { wrong_usage(refusal) }
}

fn wrong_usage(cause: impl ToString) -> anyhow::Error {
    WrongUsage(cause.to_string()).into()
}

fn subcommand(game: &dyn AnyGame, is_for_people: bool) -> Command {
    let info = game.info();
    let ratings = game.bot_ratings().map(|it| format!(", or a rating from {} to {}", it.start(), it.end()));
    let valued = |name: &'static str, value: &'static str, help: &'static str| {
        Arg::new(name).long(name).value_name(value).help(help)
    };
    let for_people = [
        valued("bots", "N", "How many of the last seats bots take").value_parser(value_parser!(usize)),
        Arg::new("level")
            .long("level")
            .value_name("N")
            .help(format!("How well they play: 1 to 3{} [default: 2]", ratings.unwrap_or_default())),
        valued("clock", "5+3", "Minutes for each player, and seconds added for each move"),
    ];
    Command::new(info.id)
        .aliases(info.aliases)
        .about(format!("{}: {}", info.name(), info.summary()))
        .next_help_heading("Game options")
        .args(info.all_options().map(|option| argument(info, option)))
        .args(for_people.into_iter().filter(|_| is_for_people))
        .arg(valued("seed", "N", "Makes chance repeatable").value_parser(value_parser!(u64)))
}

fn argument(info: &Info, option: Opt) -> Arg {
    let default = option.default().filter(|value| !value.is_empty()).map(|value| format!(" [default: {value}]"));
    let help = format!("{}{}", info.option_label(&option), default.unwrap_or_default());
    let argument = Arg::new(option.name).long(option.name).help(help);
    match option.kind {
        OptKind::Flag => argument.action(ArgAction::SetTrue),
        OptKind::File => argument.value_name(option.values()).value_parser(value_parser!(PathBuf)),
        _ => argument.value_name(option.values()).allow_negative_numbers(true),
    }
}

impl<const FOR_PEOPLE: bool> FromArgMatches for GameChoice<FOR_PEOPLE> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let chosen = matches.subcommand().and_then(|(name, given)| Some((liget_games::find(name)?, given.clone())));
        let (game, given) = chosen.ok_or_else(|| clap::Error::raw(ErrorKind::MissingSubcommand, "name a game"))?;
        Ok(Self { game, given })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|choice| *self = choice)
    }
}

impl<const FOR_PEOPLE: bool> Subcommand for GameChoice<FOR_PEOPLE> {
    fn augment_subcommands(command: Command) -> Command {
        let command = command.subcommand_value_name("GAME").subcommand_help_heading("Games");
        // Deferred, as it parses every game's messages, which a hall would then hold for nothing.
        let games = |command: Command| command.subcommands(GAMES.iter().map(|game| subcommand(*game, FOR_PEOPLE)));
        command.disable_help_subcommand(true).defer(games)
    }

    fn augment_subcommands_for_update(command: Command) -> Command {
        Self::augment_subcommands(command)
    }

    fn has_subcommand(name: &str) -> bool {
        liget_games::find(name).is_some()
    }
}
