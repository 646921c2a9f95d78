//! The built binary, tried from outside.

#![allow(clippy::unwrap_used, reason = "a failure here is a failed test")]

mod accounts;
mod arena;
#[cfg(unix)]
mod certificates;
mod check;
mod command_line;
mod connections;
mod crashes;
mod crowds;
mod desktop;
mod events;
mod files;
mod folyo;
mod formats;
mod forward;
mod governing;
mod hall;
mod host;
mod hosting;
mod labirintus;
#[cfg(target_os = "linux")]
mod limits;
#[cfg(target_os = "linux")]
mod lists;
mod netadmin;
#[cfg(unix)]
mod nodes;
mod pages;
mod programs;
mod proxies;
mod pushes;
mod records;
mod reviews;
mod share;
mod slow_games;
mod ssh;
mod storage;
mod support;
mod tolmacs;
mod web;
