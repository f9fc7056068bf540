use pillarfall::{
    games::tower::{
        chambers::Chamber,
        floor::{NOWHERE, PerRoom, place},
        hero::FLOOR_DROP,
        swing::Reason,
        tiles::{self, ROOM_PIXELS, Tile, room_at},
        world::Outcome,
    },
    maze::{Size, Square},
};
use xtask::bot::survey::arrive;

#[test]
fn rooms_are_chambers() {
    let tower = arrive(1, 3);
    let (floor, seen): (_, &PerRoom<bool>) = (&tower.world.floor, &tower.world.seen);
    assert_eq!(tower.world.party.0[0].room(), floor.start);
    let rooms: Vec<_> = (0..floor.room_count()).map(|index| floor.room(index)).collect();
    assert!(rooms.contains(&floor.key) && !rooms.contains(&NOWHERE));
    for room in rooms {
        let chamber: Chamber = floor.chamber(room);
        assert_eq!(chamber.template(), floor.template(room).number());
        assert!(place(room) == room.place() && place(room) < seen.len());
    }
    assert_eq!(Size::rooms(3), Size::new(7, 7).unwrap());
    assert_eq!(room_at(ROOM_PIXELS * 3 / 2, ROOM_PIXELS / 2), Square { x: 3, y: 1 });
    assert_eq!(FLOOR_DROP, tiles::FLOOR_DROP);
}

#[test]
fn renamed_variants_still_match() {
    assert!(matches!(Outcome::AtShrine, Outcome::Praying));
    assert!(matches!(Tile::EnemySpawn, Tile::Lair));
    assert!(matches!(Reason::Border, Reason::NoWall));
}
