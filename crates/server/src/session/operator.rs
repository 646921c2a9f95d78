//! What someone who knows the admin secret can do in the hall.

use std::sync::Arc;

use liget_engine::protocol::ServerMessage;
use liget_engine::room::Role;
use liget_engine::{ErrorCode, Name, Refusal, text};

use super::gate::Question;
use super::lobby::door_named;
use super::{Session, Step};
use crate::hall::{Hall, Place};
use crate::wire::Wire;

enum Order {
    Announce,
    Mute,
    Unmute,
    Kick,
    Close,
    EditLabyrinth,
}

impl<W: Wire> Session<W> {
    /// Returns whether it was one of these commands.
    pub(super) async fn obey_operator(&mut self, hall: &Arc<Hall>, command: &str, rest: &str) -> Step<bool> {
        let order = match command {
            "admin" => return self.ask_for_admin_secret(hall, rest).await.map(|()| true),
            "announce" | "kihirdet" => Order::Announce,
            "mute" | "nemit" => Order::Mute,
            "unmute" | "felold" => Order::Unmute,
            "kick" | "kirug" => Order::Kick,
            "close" | "bezar" => Order::Close,
            "build" | "epit" => Order::EditLabyrinth,
            _ => return Ok(false),
        };
        if !self.is_operator {
            return Err(ErrorCode::Forbidden.because(text!("only-operator")).into());
        }
        match order {
            Order::EditLabyrinth => return self.go_to(hall, Place::Labyrinth, Role::Admin).await.map(|()| true),
            _ if rest.is_empty() => return Err(Refusal::syntax(text!("order-needs-more")).into()),
            Order::Announce => hall.announce(&text!("announcement", words = rest)),
            Order::Mute => hall.set_muted(&Name::new(rest)?, true)?,
            Order::Unmute => hall.set_muted(&Name::new(rest)?, false)?,
            Order::Kick => hall.kick(&Name::new(rest)?, self.identify(hall).await?.id)?,
            Order::Close => door_named(hall, rest).await?.shut().await?,
        }
        // A table's code may be a secret, and what people say is never logged.
        let name = matches!(order, Order::Mute | Order::Unmute | Order::Kick).then_some(rest);
        tracing::info!(command, name, "the operator has given an order");
        self.notice(text!("order-done")).await.map(|()| true)
    }

    async fn ask_for_admin_secret(&mut self, hall: &Arc<Hall>, rest: &str) -> Step {
        let secret = hall.admin_secret.clone().ok_or_else(|| ErrorCode::Forbidden.because(text!("no-operator")))?;
        if !rest.is_empty() {
            return Err(Refusal::syntax(text!("password-is-asked-for")).into());
        }
        self.identify(hall).await?;
        self.question = Some(Question::AdminSecret(secret));
        Ok(())
    }

    pub(super) async fn become_operator(&mut self) -> Step {
        (self.is_operator, self.question) = (true, None);
        self.report(&ServerMessage::Operator, Some(text!("operator-help"))).await
    }
}
