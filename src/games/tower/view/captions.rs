//! The two lines at the foot of a floor in play, which say the two things that matter most.

use super::{
    advice::{ADVISED_FLOORS, advise, refusal},
    fight,
    lines::Line,
    worth,
};
use crate::{
    games::tower::{
        blueprint::{Mode, Zone},
        medal::Medal,
        party::Presence,
        run::Tower,
        tuning::RESTING_FRAMES,
        twist::Twist,
        warden::Mood,
        world::News,
    },
    gfx::{
        Canvas, FOOTER_TOP, LINE_HEIGHT, SCREEN, Style,
        art::tower::{self as art, hats},
    },
    input::Seat,
    lookup::lookup,
};

/// A floor's name and twist show for this long, and so does the loss of its gold.
const NEWS_FRAMES: u32 = 210;

#[derive(Clone, Copy)]
struct Caption {
    line: Line,
    /// Whose it is, unless it is everybody's.
    seat: Option<Seat>,
}

const SILENCE: Caption = Caption { line: Line::Silence, seat: None };

/// The most pressing caption, and the next.
struct Captions([Caption; 2]);

impl Captions {
    /// Under netplay they are for the `local` player alone.
    fn of(tower: &Tower, local: Option<Seat>) -> Self {
        let mut captions = Self([SILENCE, SILENCE]);
        captions.hear_the_floor(tower);
        for seat in Seat::all() {
            let player = &tower.world.party[seat];
            let line = match player.presence {
                _ if local.is_some_and(|local| local != seat) => continue,
                Presence::Playing => {
                    if player.waited > RESTING_FRAMES && tower.world.party.playing() > 1 {
                        captions.say(Line::HowToLeave);
                    }
                    advise(tower, player)
                }
                _ if local.is_none() => continue,
                Presence::Absent => Line::Join,
                Presence::Fallen => Line::Wait,
            };
            captions.offer(Caption { line, seat: Some(seat) });
            if line == Line::Worth {
                captions.say(Line::Aiming);
            }
        }
        captions
    }

    /// Offers what concerns everybody.
    fn hear_the_floor(&mut self, tower: &Tower) {
        let world = &tower.world;
        let (floor, warden) = (&world.floor, &world.warden);
        if world.refusal.frames > 0 {
            self.say(refusal(world.refusal.reason));
        }
        if world.notice.frames > 0 {
            self.say(news(world.notice.news));
        }
        if let Some(order) = fight::advice(world) {
            return self.say(order);
        }
        if world.is_touched()
            && tower.age < tower.untouched_frames + NEWS_FRAMES
            && Medal::earned(tower.untouched_frames, floor.par(), false) == Medal::Gold
        {
            self.say(Line::Touched);
        }
        if tower.age < NEWS_FRAMES {
            let begins_endless = tower.mode == Mode::Endless && tower.progress.cleared == 0;
            self.say(if begins_endless { Line::OneLife } else { name(floor.zone) });
            if floor.twist() != Twist::None {
                return self.say(announcement(floor.twist()));
            }
        }
        match warden.mood {
            Mood::Waking => self.say(Line::Wakes),
            Mood::Hunting if floor.is_lesson() => self.say(Line::HowToStun),
            Mood::Stunned if tower.floor_number() <= ADVISED_FLOORS => self.say(Line::Stunned),
            _ => {}
        }
    }

    fn say(&mut self, line: Line) {
        self.offer(Caption { line, seat: None });
    }

    /// Puts a caption in its rank, unless the same words are there already.
    #[inline(never)]
    fn offer(&mut self, mut caption: Caption) {
        for kept in &mut self.0 {
            if kept.line == caption.line && caption.line != Line::Worth {
                return kept.seat = None;
            } else if (caption.line as u8) < kept.line as u8 {
                core::mem::swap(kept, &mut caption);
            }
        }
    }
}

/// On a split screen a player's own caption wears that player's hat.
pub(super) fn draw(tower: &Tower, canvas: &mut Canvas, local: Option<Seat>, is_split: bool) {
    let Captions(captions) = Captions::of(tower, local);
    let mut y = FOOTER_TOP + 3;
    if captions[0].line != Line::Silence {
        let has_two = captions[1].line != Line::Silence;
        canvas.band(FOOTER_TOP - LINE_HEIGHT * i32::from(has_two), SCREEN);
    }
    let mut shade = Style::PLAIN;
    for caption in &captions {
        let Caption { line, seat } = *caption;
        if line == Line::Silence {
            return;
        }
        canvas.number(line.text(), number(tower, line), SCREEN / 2, y, Style::CENTER | shade);
        if let Some(seat) = seat {
            if line == Line::Worth {
                worth::draw(&tower.world, &tower.world.party[seat], canvas, y);
            }
            if is_split {
                canvas.tile(art::HATS, hats::SEAT.nth(seat.index()), 1, y - 1);
            }
        }
        (y, shade) = (y - LINE_HEIGHT, Style::LIGHT);
    }
}

/// The most pressing line but for an aim's worth, and the number in it. Under netplay it is
/// for the `local` player alone.
pub fn caption_for(tower: &Tower, local: Option<Seat>) -> Option<(&'static [u8], u32)> {
    let Captions(captions) = Captions::of(tower, local);
    let line = captions.iter().map(|it| it.line).find(|&line| line != Line::Worth)?;
    (line != Line::Silence).then(|| (line.text(), number(tower, line)))
}

/// What stands for a line's number.
fn number(tower: &Tower, line: Line) -> u32 {
    match line {
        Line::Cellar | Line::Garden | Line::Frost | Line::Summit => tower.floor_number(),
        _ => tower.world.notice.number.into(),
    }
}

fn news(news: News) -> Line {
    match news {
        News::Crush => Line::Crush,
        News::ShrineHeart => Line::ShrineHeart,
        News::ShrineCharges => Line::ShrineCharges,
        News::ShrineGems => Line::ShrineGems,
        News::Departure => Line::Departure,
    }
}

fn name(zone: Zone) -> Line {
    match zone {
        Zone::Cellar => Line::Cellar,
        Zone::Garden => Line::Garden,
        Zone::Frost => Line::Frost,
        Zone::Summit => Line::Summit,
    }
}

fn announcement(twist: Twist) -> Line {
    lookup!(twist, {
        Twist::None => Line::Silence,
        Twist::Awake => Line::Awake,
        Twist::Loose => Line::Loose,
        Twist::KeyBearer => Line::KeyBearer,
    })
}
