//! The hall through the OpenSSH client.
