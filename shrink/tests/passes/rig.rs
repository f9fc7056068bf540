use shrink::module::{Module, Op};
use wasmi::{Engine, Linker, Memory, MemoryType, Store};

/// What `main` is called with, one after the other.
const ARGUMENTS: [i32; 10] = [0, 1, 2, 3, 7, 200, 255, 256, -1, i32::MIN];

/// What each call of `main` returned, unless it trapped, and all of memory at the end.
#[derive(PartialEq)]
pub struct Behaviour {
    pub results: Vec<Option<i32>>,
    pub memory: Vec<u8>,
}

/// A module with one page of memory and these fields.
pub fn module(fields: &str) -> Module {
    Module::read(&assemble(fields)).unwrap()
}

pub fn assemble(fields: &str) -> Vec<u8> {
    wat::parse_str(format!(r#"(module (import "env" "memory" (memory 1 1)) {fields})"#)).unwrap()
}

/// The export `main`, which takes `$x` and has the locals `$a` and `$b`.
pub fn main_function(body: &str) -> String {
    format!(
        r#"(func $main (export "main") (param $x i32) (result i32) (local $a i32) (local $b i32) {body})"#
    )
}

/// Validates `wasm`, and calls its `start`, if it has one, and then its `main`.
pub fn behaviour(wasm: &[u8], pages: u32) -> Behaviour {
    let engine = Engine::default();
    let (mut store, mut linker) = (Store::new(&engine, ()), Linker::new(&engine));
    let memory = Memory::new(&mut store, MemoryType::new(pages, Some(pages))).unwrap();
    linker.define("env", "memory", memory).unwrap();
    let module = wasmi::Module::new(&engine, wasm).unwrap();
    let instance = linker.instantiate_and_start(&mut store, &module).unwrap();
    if let Ok(start) = instance.get_typed_func::<(), ()>(&store, "start") {
        start.call(&mut store, ()).unwrap();
    }
    let main = instance.get_typed_func::<i32, i32>(&store, "main").unwrap();
    let results = ARGUMENTS.map(|argument| main.call(&mut store, argument).ok()).to_vec();
    Behaviour { results, memory: memory.data(&store).to_vec() }
}

/// The module after `pass`, which must not have changed what it does. Also the bytes saved.
#[track_caller]
pub fn after(fields: &str, pass: impl FnOnce(&mut Module)) -> (Module, isize) {
    let mut module = module(fields);
    let size = module.write().len() as isize;
    pass(&mut module);
    let (before, after) = (behaviour(&assemble(fields), 1), behaviour(&module.write(), 1));
    assert_eq!(before.results, after.results);
    assert!(before.memory == after.memory, "the memory differs");
    let saved = size - module.write().len() as isize;
    (module, saved)
}

/// What `pass` says as it refuses the module.
#[track_caller]
pub fn refusal<T>(fields: &str, pass: impl FnOnce(&mut Module) -> anyhow::Result<T>) -> String {
    format!("{:#}", pass(&mut module(fields)).err().expect("the pass should fail"))
}

pub fn count(module: &Module, is_counted: impl Fn(&Op) -> bool) -> usize {
    module.ops().filter(|op| is_counted(op)).count()
}

/// `piece` of 0 and each number up to `times`, one after the other.
pub fn repeated(times: usize, piece: impl Fn(usize) -> String) -> String {
    (0..times).map(piece).collect::<Vec<_>>().join("\n")
}
