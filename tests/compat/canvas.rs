use bytemuck::Zeroable;
use pillarfall::gfx::{Atlas, Canvas};

#[test]
fn a_wipe_blackens_its_rectangle_and_a_bitmap_fills_the_middle_of_its_rows() {
    let (atlas, mut frame): (Box<Atlas>, _) = (Box::new(Zeroable::zeroed()), [u64::MAX; 800]);
    let mut canvas = Canvas::new(&mut frame, &atlas);
    canvas.wipe(32, 0, 32, 1);
    canvas.bitmap(&[[0; 32]], 1);
    let all = u64::MAX;
    assert_eq!(frame[..11], [all, 0, all, all, all, all >> 32, 0, 0, 0, all << 32, all]);
}
