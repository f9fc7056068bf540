use crate::rig::{behaviour, main_function, module};
use shrink::{module::Op, profile::Profile};

#[test]
fn every_instruction_is_counted_as_often_as_it_runs() {
    let module = module(&main_function(
        "(loop
            (if (i32.eqz (local.get $x)) (then (drop (i32.const 51))) (else (drop (i32.const 52))))
            (br_if 0 (i32.ne (local.tee $a (i32.add (local.get $a) (i32.const 1))) (i32.const 3))))
         (i32.const 53)",
    ));
    let profile = Profile::measure(&module, |counting, counters| {
        let memory = behaviour(counting, 2).memory;
        Ok(memory[65_536..].as_chunks().0[..counters]
            .iter()
            .map(|&it| u32::from_le_bytes(it))
            .collect())
    });
    let (body, heats) = (&module.functions[0].body, &profile.unwrap().0[0]);
    let heat = |value| heats[body.iter().position(|op| *op == Op::i32(value)).unwrap()];
    assert_eq!([51, 52, 53].map(heat), [3, 27, 10]);
}
