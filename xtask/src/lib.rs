//! Host tools for Pillarfall.
