//! Tower: its moves, its floors, the spell, company, and whole runs on the real cart.

mod aiming;
mod boons;
mod calm;
mod captions;
mod chambers;
mod company;
mod dangers;
mod door;
mod fight;
mod floors;
mod hunt;
mod lesson;
mod looks;
mod moves;
mod reader;
mod replays;
mod rig;
mod runs;
mod spell;
mod twists;
mod warden;
mod worth;
