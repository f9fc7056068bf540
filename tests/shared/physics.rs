use bytemuck::Zeroable;
use pillarfall::{
    geometry::{Aabb, Direction, Side, Vector2, cosine, sine},
    physics::{Body, Material, Solidity, TOP_SPEED, Terrain},
    random::Random,
};

/// 16 × 16 tiles, walled in.
struct Grid([[Solidity; 16]; 16]);

impl Terrain for Grid {
    fn solidity(&self, column: i32, row: i32) -> Solidity {
        let inner = (1..15).contains(&column) && (1..15).contains(&row);
        if inner { self.0[row as usize][column as usize] } else { Solidity::Solid }
    }
}

impl Grid {
    /// Checked box by box, without the code under test.
    fn touches_wall(&self, area: Aabb) -> bool {
        (0..256).map(|index| (index % 16, index / 16)).any(|(column, row)| {
            let tile = Aabb::new(column as f32 * 8.0, row as f32 * 8.0, 8.0, 8.0);
            self.solidity(column, row) == Solidity::Solid && tile.collides(&area)
        })
    }
}

const EMPTY: Grid = Grid([[Solidity::Open; 16]; 16]);
const SLICK: Material = Material { friction: 0.0, elasticity: 0.0, terminal_speed: TOP_SPEED };

fn between(random: &mut Random, low: f32, high: f32) -> f32 {
    low + (high - low) * random.below(1 << 24) as f32 / (1 << 24) as f32
}

fn body(x: f32, y: f32, velocity: Vector2, gravity: f32) -> Body {
    let mut body = Body { size: Vector2::new(6.0, 7.0), ..Body::zeroed() };
    (body.motion.position, body.motion.velocity) = (Vector2::new(x, y), velocity);
    body.motion.acceleration.y = gravity;
    body
}

#[test]
fn vectors_and_directions_do_their_arithmetic() {
    let (a, b) = (Vector2::new(1.0, 2.0), Vector2::new(0.5, -4.0));
    assert_eq!((a + b, a - b), (Vector2::new(1.5, -2.0), Vector2::new(0.5, 6.0)));
    assert_eq!((a * 3.0, -a), (Vector2::new(3.0, 6.0), Vector2::new(-1.0, -2.0)));
    let mut c = a;
    c += b;
    c -= a;
    assert_eq!(c, b);
    assert_eq!((Direction::Left.delta(), Direction::Right.delta()), (-1.0, 1.0));
    assert_eq!(Side::ALL.map(|side| (side.dx(), side.dy())), [(1, 0), (0, 1), (-1, 0), (0, -1)]);
}

#[test]
fn boxes_that_only_touch_do_not_collide() {
    let middle = Aabb::new(0.0, 0.0, 4.0, 4.0);
    for side in Side::ALL {
        let at = |gap: f32| Aabb::new(side.dx() as f32 * gap, side.dy() as f32 * gap, 4.0, 4.0);
        assert!(!middle.collides(&at(4.0)) && middle.collides(&at(3.999)));
    }
}

#[test]
fn the_sine_is_within_a_hundredth() {
    for angle in -300..300 {
        let radians = f64::from(angle) * std::f64::consts::TAU / 256.0;
        assert!((f64::from(sine(angle)) - 256.0 * radians.sin()).abs() < 2.0);
        assert!((f64::from(cosine(angle)) - 256.0 * radians.cos()).abs() < 2.0);
    }
}

#[test]
fn no_body_passes_through_or_ends_inside_a_wall() {
    let (mut random, mut contacts) = (Random::new(1), 0);
    for _ in 0..1500 {
        let mut grid = EMPTY;
        for tile in grid.0.as_flattened_mut() {
            *tile = [Solidity::Solid, Solidity::OneWay, Solidity::Open]
                [random.below(7).min(2) as usize];
        }
        let mut body = body(
            between(&mut random, 8.0, 110.0),
            between(&mut random, 8.0, 110.0),
            Vector2::ZERO,
            0.25,
        );
        body.size = Vector2::new(1.0 + random.below(8) as f32, 1.0 + random.below(8) as f32);
        let material = Material { elasticity: between(&mut random, 0.0, 1.0), ..SLICK };
        if grid.touches_wall(body.bounds(0.0, 0.0)) {
            continue;
        }
        for _ in 0..60 {
            // Twice the top speed: the limit must hold whatever is asked for.
            body.motion.velocity =
                Vector2::new(between(&mut random, -14.0, 14.0), between(&mut random, -14.0, 14.0));
            let from = body.bounds(0.0, 0.0);
            body.step(&grid, &material);
            let to = body.bounds(0.0, 0.0);
            let across = Aabb::new(from.x.min(to.x), from.y, (to.x - from.x).abs(), from.h);
            let down = Aabb::new(to.x, from.y.min(to.y), to.w, (to.y - from.y).abs());
            let crossed = across.w > 0.0 && grid.touches_wall(across)
                || down.h > 0.0 && grid.touches_wall(down);
            assert!(!grid.touches_wall(to) && !crossed, "{from:?} to {to:?}");
            contacts += u32::from(body.hit_wall || body.grounded);
        }
    }
    assert!(contacts > 10_000);
}

#[test]
fn no_body_snags_on_the_seam_between_tiles() {
    let mut random = Random::new(2);
    for _ in 0..2000 {
        let (start, speed) =
            (between(&mut random, 60.0, 68.0), between(&mut random, -TOP_SPEED, TOP_SPEED));
        let push = between(&mut random, 0.01, TOP_SPEED);
        let along = [
            (body(start, 113.0, Vector2::ZERO, 0.0), Vector2::new(speed, push)),
            (body(start, 8.0, Vector2::ZERO, 0.0), Vector2::new(speed, -push)),
            (body(8.0, start, Vector2::ZERO, 0.0), Vector2::new(-push, speed)),
            (body(114.0, start, Vector2::ZERO, 0.0), Vector2::new(push, speed)),
        ];
        for (index, (mut body, velocity)) in along.into_iter().enumerate() {
            for _ in 0..6 {
                let before = body.motion.position;
                body.motion.velocity = velocity;
                body.step(&EMPTY, &SLICK);
                let step =
                    if index < 2 { Vector2::new(speed, 0.0) } else { Vector2::new(0.0, speed) };
                assert_eq!(body.motion.position, before + step);
            }
        }
    }
}

#[test]
fn a_one_way_tile_catches_every_fall_and_stops_no_rise() {
    let (mut grid, mut random) = (EMPTY, Random::new(3));
    grid.0[8] = [Solidity::OneWay; 16];
    for _ in 0..2000 {
        let speed = between(&mut random, 0.6, TOP_SPEED);
        let mut falling =
            body(40.0, between(&mut random, 40.0, 57.0), Vector2::new(0.0, speed), 0.25);
        let mut rising =
            body(40.0, between(&mut random, 72.0, 80.0), Vector2::new(0.0, -speed), 0.0);
        for _ in 0..60 {
            falling.step(&grid, &SLICK);
            rising.step(&grid, &SLICK);
        }
        assert!(
            falling.grounded
                && falling.motion.position.y == 57.0
                && rising.motion.position.y < 57.0
        );
    }
}

#[test]
fn elasticity_scales_a_rebound_and_friction_stops_a_slide() {
    let mut ball = body(40.0, 110.0, Vector2::new(0.0, 4.0), 0.0);
    ball.step(&EMPTY, &Material { elasticity: 0.75, ..SLICK });
    assert_eq!(ball.motion.velocity.y, -3.0);

    let mut sledge = Body { grounded: true, ..body(20.0, 113.0, Vector2::new(2.0, 0.0), 0.25) };
    (0..20).for_each(|_| sledge.step(&EMPTY, &Material { friction: 0.5, ..SLICK }));
    assert_eq!((sledge.motion.position.x, sledge.motion.velocity.x), (23.0, 0.0));
}
