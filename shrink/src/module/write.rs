//! From a [`Module`] to bytes.

use super::{Function, Module, Op, Signature, Type, Value};
use wasm_encoder::{
    BlockType, CodeSection, ConstExpr, DataSection, ElementSection, Elements, Encode, EntityType,
    ExportKind, ExportSection, FunctionSection, GlobalSection, GlobalType, ImportSection,
    InstructionSink, MemoryType, RefType, StartSection, TableSection, TableType, TypeSection,
    ValType,
};

/// The type section, in the order of first use.
#[derive(Default)]
struct Types(Vec<Signature>);

impl Module {
    /// The module's bytes, with no names and no empty section.
    pub fn write(&self) -> Vec<u8> {
        let mut types = Types::default();
        let imports = self.import_section(&mut types);
        let (mut functions, mut code) = (FunctionSection::new(), CodeSection::new());
        for function in &self.functions {
            functions.function(types.index(&function.signature));
            code.function(&body(function, &mut types));
        }

        let mut module = wasm_encoder::Module::new();
        module.section(&types.section()).section(&imports).section(&functions);
        if let Some(table) = &self.table {
            let size = table.len() as u64;
            module.section(TableSection::new().table(TableType {
                element_type: RefType::FUNCREF,
                minimum: size,
                maximum: None,
                table64: false,
                shared: false,
            }));
        }
        if !self.globals.is_empty() {
            module.section(&self.global_section());
        }
        module.section(&self.export_section());
        if let Some(function_index) = self.start {
            module.section(&StartSection { function_index });
        }
        if let Some(table) = &self.table {
            module.section(&element_section(table));
        }
        module.section(&code);
        if !self.data.is_empty() {
            module.section(&self.data_section());
        }
        module.finish()
    }

    fn import_section(&self, types: &mut Types) -> ImportSection {
        let mut section = ImportSection::new();
        let (pages, path) = (self.memory.pages, &self.memory.path);
        let memory = MemoryType {
            minimum: pages,
            maximum: Some(pages),
            memory64: false,
            shared: false,
            page_size_log2: None,
        };
        section.import(&path.0, &path.1, memory);
        for import in &self.imports {
            let ty = EntityType::Function(types.index(&import.signature));
            section.import(&import.path.0, &import.path.1, ty);
        }
        section
    }

    fn global_section(&self) -> GlobalSection {
        let mut section = GlobalSection::new();
        for global in &self.globals {
            let val_type = value_type(global.value.ty());
            let mut value = Vec::new();
            constant(global.value, &mut InstructionSink::new(&mut value));
            let ty = GlobalType { val_type, mutable: global.mutable, shared: false };
            section.global(ty, &ConstExpr::raw(value));
        }
        section
    }

    fn export_section(&self) -> ExportSection {
        let mut section = ExportSection::new();
        for (name, index) in &self.exports {
            section.export(name, ExportKind::Func, *index);
        }
        for (name, index) in &self.exported_globals {
            section.export(name, ExportKind::Global, *index);
        }
        section
    }

    fn data_section(&self) -> DataSection {
        let mut section = DataSection::new();
        for segment in &self.data {
            section.active(0, &ConstExpr::i32_const(segment.address as i32), segment.bytes.clone());
        }
        section
    }
}

impl Types {
    fn index(&mut self, signature: &Signature) -> u32 {
        self.0.iter().position(|known| known == signature).unwrap_or_else(|| {
            self.0.push(signature.clone());
            self.0.len() - 1
        }) as u32
    }

    fn section(&self) -> TypeSection {
        let mut section = TypeSection::new();
        for Signature { params, results } in &self.0 {
            let [params, results] = [params, results].map(|it| it.iter().copied().map(value_type));
            section.ty().function(params, results);
        }
        section
    }
}

fn element_section(table: &[Option<u32>]) -> ElementSection {
    let (mut section, mut slot) = (ElementSection::new(), 0);
    for run in table.split(Option::is_none) {
        if !run.is_empty() {
            let functions = Elements::Functions(run.iter().flatten().copied().collect());
            section.active(None, &ConstExpr::i32_const(slot), functions);
        }
        slot += run.len() as i32 + 1;
    }
    section
}

fn body(function: &Function, types: &mut Types) -> wasm_encoder::Function {
    let locals = function.locals.iter().copied().map(value_type);
    let (mut body, mut bytes) = (wasm_encoder::Function::new_with_locals_types(locals), Vec::new());
    for op in &function.body {
        instruction(op, types, &mut bytes);
    }
    body.raw(bytes);
    body
}

fn instruction(op: &Op, types: &mut Types, bytes: &mut Vec<u8>) {
    let block = |ty: Option<Type>| ty.map(value_type).map_or(BlockType::Empty, BlockType::Result);
    let mut sink = InstructionSink::new(bytes);
    match *op {
        Op::Unreachable => sink.unreachable(),
        Op::Nop => sink.nop(),
        Op::Block(ty) => sink.block(block(ty)),
        Op::Loop(ty) => sink.loop_(block(ty)),
        Op::If(ty) => sink.if_(block(ty)),
        Op::Else => sink.else_(),
        Op::End => sink.end(),
        Op::Br(label) => sink.br(label),
        Op::BrIf(label) => sink.br_if(label),
        Op::BrTable(ref labels) => {
            let (default, labels) = labels.split_last().expect("a table has a default");
            sink.br_table(labels.iter().copied(), *default)
        }
        Op::Return => sink.return_(),
        Op::Call(index) => sink.call(index),
        Op::CallIndirect(ref signature) => sink.call_indirect(0, types.index(signature)),
        Op::Drop => sink.drop(),
        Op::Select => sink.select(),
        Op::LocalGet(local) => sink.local_get(local),
        Op::LocalSet(local) => sink.local_set(local),
        Op::LocalTee(local) => sink.local_tee(local),
        Op::GlobalGet(global) => sink.global_get(global),
        Op::GlobalSet(global) => sink.global_set(global),
        Op::MemoryCopy => sink.memory_copy(0, 0),
        Op::MemoryFill => sink.memory_fill(0),
        Op::Const(value) => constant(value, &mut sink),
        Op::Load(_) | Op::Store(_) | Op::Numeric(_) | Op::NextResult(_) => &mut sink,
    };
    // These are kept by their opcodes.
    match *op {
        Op::Load(access) | Op::Store(access) => {
            // An alignment of one byte promises nothing, so it is always true.
            bytes.extend([access.opcode, 0]);
            access.offset.encode(bytes);
        }
        Op::Numeric(numeric) => bytes.extend(&numeric.0.to_be_bytes()[2 - op.bytes()..]),
        _ => {}
    }
}

fn constant<'a, 'b>(
    value: Value,
    sink: &'a mut InstructionSink<'b>,
) -> &'a mut InstructionSink<'b> {
    match value {
        Value::I32(value) => sink.i32_const(value),
        Value::I64(value) => sink.i64_const(value),
        Value::F32(bits) => sink.f32_const(f32::from_bits(bits)),
        Value::F64(bits) => sink.f64_const(f64::from_bits(bits)),
    }
}

fn value_type(ty: Type) -> ValType {
    match ty {
        Type::I32 => ValType::I32,
        Type::I64 => ValType::I64,
        Type::F32 => ValType::F32,
        Type::F64 => ValType::F64,
    }
}
