//! What connections do to a hall.
